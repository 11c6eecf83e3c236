import fc from 'fast-check';

const WORDS = [
  ...['a', 'of', 'the', 'quick', 'well-made', '(see)', '!', '3.14', 'incomprehensibilities'],
  ...['https://example.org/a-b', '--dry-run', 'été', 'e\u0301', 'слово', '±', 'a\u00a0b'],
  ...['漢', '字。', '今日は晴れ', '한국어', '🎉', '👍🏽', '👩‍🚀', '🇧🇷', '❤️', '1️⃣'],
  ...['กำ', '⌚\ufe0e', '\u200b'],
];
const SPACES = [...Array(12).fill(' '), '  ', '     ', '\n', '\n', '\r\n', '\t', '\u3000'];
/** Faint is left out, as slice-ansi drops one of bold and faint. */
const STYLES =
  '0 1 3 4 5 7 8 9 25 28 53 55 104 22 23 24 27 29 31 32 39 39 44 49 91 1;31 38;5;196 48;2;1;2;3 38;2;255';
const SEQUENCES = [
  ...STYLES.split(' ').map((codes) => `\x1b[${codes}m`),
  ...['https://example.org', '', ''].map((target) => `\x1b]8;;${target}\x07`),
];

const anyOf = (weight, units) => ({ weight, arbitrary: fc.constantFrom(...units) });
const textOf = (...kinds) => fc.string({ unit: fc.oneof(...kinds), maxLength: 24, size: 'max' });

/** Words of several scripts, with styles and links that start and end anywhere, or never end. */
export const colouredText = textOf(anyOf(4, WORDS), anyOf(3, SPACES), anyOf(2, SEQUENCES));

export const wideText = textOf(anyOf(6, ['春', '夏', '秋冬', 'a']), anyOf(1, [' ']));

/** The parts of emoji, of Hangul and of Indic clusters, put together in any order. */
const PARTS = [
  ...'a1#漢±❤⌚👍☝🏽🇧🇷👩🚀🏴가कषｶ\t',
  ...'\u200d\ufe0e\ufe0f\u20e3\u0301\u094d\u093f\u0e33\uff9e\u{e0067}\u{e007f}',
  ...'\u0600\u1100\u115f\u1160\u1161\u11a8\u3164\uffa0\u2028\u2065\xad\u200b',
];
export const oddClusters = fc.string({ unit: fc.constantFrom(...PARTS), maxLength: 5 });

const CONTROLS = [
  ...['\x1b[2K', '\x1b[?25l', '\x1b[2 q', '\x9b1m', '\x1b(B', '\x1b7', '\x1b]R', '\x1b]P1aabbcc'],
  ...['\x1b]0;title\x07', '\x9d0;title\x9c', '\x90q\x9c', '\x1b_Gf=1\x1b\\', '\x1bkname\x1b\\'],
];
export const controlledText = textOf(anyOf(2, WORDS), anyOf(1, SEQUENCES), anyOf(2, CONTROLS));
