import fc from 'fast-check';

const SIMPLE_CODES =
  '0 1 2 3 4 5 7 8 9 21 22 23 24 25 27 28 29 31 32 39 41 44 49 53 55 59 91 104 01 00 4:0 4:1 4:3 4:5';
const byte = fc.constantFrom(0, 1, 2, 4, 5, 22, 38, 39, 196, 255);
const layer = fc.constantFrom(38, 48, 58);

const code = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom('', ...SIMPLE_CODES.split(' ')) },
  fc.tuple(layer, fc.constant(5), byte).map((parts) => parts.join(';')),
  fc.tuple(layer, fc.constant(5), byte).map((parts) => parts.join(':')),
  fc.tuple(layer, fc.constant(2), byte, byte, byte).map((parts) => parts.join(';')),
  fc.tuple(layer, fc.constant('2:'), byte, byte, byte).map((parts) => parts.join(':')),
);

const sgr = fc.array(code, { maxLength: 3 }).map((codes) => `\x1b[${codes.join(';')}m`);
const terminator = fc.constantFrom('\x07', '\x1b\\');
const link = fc
  .tuple(
    fc.constantFrom(';', ';', ';https://a.example/x y', 'id=1:k=v;https://b.example/?q=1;m'),
    terminator,
  )
  .map(([target, end]) => `\x1b]8;${target}${end}`);
const other = fc.constantFrom(
  '\x1b(B',
  '\x1b[?25l',
  '\x1b[>4;2m',
  '\x1b[2 q',
  '\x1b]0;a title\x07',
);

/** Complete sequences: styles, links, and others that change no cell. */
export const escape = fc.oneof(
  { weight: 6, arbitrary: sgr },
  { weight: 2, arbitrary: link },
  other,
);

/** Text made of `units`, with sequences between any two. `plain` is the same without them. */
export function styledText(units) {
  const unit = fc.constantFrom(...units).map((text) => ({ text, plain: text }));
  const sequence = escape.map((text) => ({ text, plain: '' }));
  return fc
    .array(fc.oneof({ weight: 3, arbitrary: unit }, sequence), { maxLength: 50, size: 'max' })
    .map((parts) => ({
      text: parts.map(({ text }) => text).join(''),
      plain: parts.map(({ plain }) => plain).join(''),
    }));
}

/** Every kind of break, cluster and whitespace, in pieces that a sequence may come between. */
export const UNITS = [
  ...['a', 'bc', 'word', ' ', ' ', ' ', '  ', '\t', '\n', '\r', '-', '\u00ad', '\u00a0', '\u200b'],
  ...['\u0301', '漢', '。', '±', '👩', '\u200d', '🚀', '🇩', '(', ')', '12', 'https://', 'a.org/'],
];
export const RTL_UNITS = ['א', 'בג', 'ع', '\u05b8', '\u2067', '\u2069'];

export const columns = fc.integer({ min: 1, max: 24 });

export const wrapOptions = fc.record(
  {
    whitespace: fc.constantFrom('preserve', 'collapse'),
    fit: fc.constantFrom('greedy', 'optimal', 'balanced'),
    align: fc.constantFrom('start', 'end', 'left', 'right', 'center', 'justify'),
    overflow: fc.constantFrom('break', 'keep'),
    wordBreak: fc.constantFrom('normal', 'keep-all', 'break-all'),
    ambiguous: fc.constantFrom('narrow', 'wide'),
    tabSize: fc.integer({ min: 1, max: 5 }),
    hyphenator: fc.constant((word) => (word.length > 3 ? [2] : [])),
  },
  { requiredKeys: [] },
);

export const indents = fc.record(
  { indent: fc.constantFrom('> ', '±', '\t'), hangingIndent: fc.constantFrom('  ', '漢') },
  { requiredKeys: [] },
);
