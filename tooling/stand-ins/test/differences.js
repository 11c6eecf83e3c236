// The kinds of case in which a stand-in may differ from its original. The terminal guide lists them.
// `covers` is given the arguments, our result and the original's.
import stringWidth from 'string-width';
import stripAnsi from 'strip-ansi';

const withoutBlinking = (wrapped) => wrapped.replace(/\x1b\[2?5m/g, '');
const filledLines = (wrapped) => stripAnsi(wrapped).match(/.+/g)?.join('\n');
const inkOf = (wrapped) => filledLines(stripAnsi(wrapped).replace(/[ \u200b]+$|\u200b/gm, ''));
const withoutSpaces = (wrapped) => stripAnsi(wrapped).replace(/[ \n]/g, '');

export const DIFFERENCES = [
  {
    kind: 'before Unicode 18, a virama joins a consonant only to another consonant (GB9c)',
    of: ['string-width'],
    example: ['🇧\u094dक'],
    covers: ([text]) =>
      /(?<![कष])\u094d(?:\p{Grapheme_Extend}|\p{Emoji_Modifier}|\u200d)*[कष]/u.test(text),
  },
  {
    kind: 'it measures with string-width 8',
    of: ['slice-ansi', 'cli-truncate'],
    example: ['กำab', 2],
    covers: ([text]) => /\u0e33|\ufe0e/.test(text),
  },
  {
    kind: 'the ellipsis loses its style where a link ends at the cut',
    of: ['cli-truncate'],
    example: ['\x1b]8;;https://example.org\x07\x1b[31mab\x1b[39mcd', 3],
    covers: (_, ours, theirs) =>
      /\x1b]8;;\x07 ?[.…〜]+(?:\x1b\[\d+m)*$/.test(theirs) && stripAnsi(ours) === stripAnsi(theirs),
  },
  {
    kind: 'it reads the values of a malformed colour as styles',
    of: ['slice-ansi', 'cli-truncate'],
    example: ['\x1b[38;2;255mabc', 2],
    covers: ([text], ours, theirs) =>
      text.includes('[38;2;255m') && stripAnsi(ours) === stripAnsi(theirs),
  },
  {
    kind: 'it does not close blinking at a line end',
    of: ['wrap-ansi'],
    example: ['\x1b[5ma\n', 9],
    covers: (_, ours, theirs) => withoutBlinking(ours) === withoutBlinking(theirs),
  },
  {
    kind: 'it adds an empty line at a width below 1',
    of: ['wrap-ansi'],
    example: [' ', 0, { trim: false }],
    covers: ([, width], ours, theirs) => width < 1 && filledLines(ours) === filledLines(theirs),
  },
  {
    kind: 'it drops every space at a width that is no number',
    of: ['wrap-ansi'],
    example: ['a b', NaN],
    covers: ([, width, options], ours, theirs) =>
      !(width <= Infinity) &&
      options?.trim !== false &&
      withoutSpaces(ours) === withoutSpaces(theirs),
  },
  {
    kind: 'it moves a character of no width to the next line where it cuts a word',
    of: ['wrap-ansi'],
    example: ['a\u200bb', 1, { hard: true }],
    covers: ([text], ours, theirs) => text.includes('\u200b') && inkOf(ours) === inkOf(theirs),
  },
  {
    kind: 'it drops the spaces beside a word of no width',
    of: ['wrap-ansi'],
    example: ['\u200b a', 9],
    covers: ([text], ours, theirs) =>
      stripAnsi(text)
        .split(/[ \t\r\n]/)
        .some((word) => word !== '' && stringWidth(word) === 0) &&
      withoutSpaces(ours) === withoutSpaces(theirs),
  },
];
