// A shortcut for the commonest job, several times as fast as the general path and tested against it.
// When each character is one cell, a greedy line ends at the last space within reach, so only the
// words on either side of that space need a look. Wherever there is doubt, it gives up.
import { drawLogical } from './logical-line.js';
import { checkResultLength } from './padding.js';
import { END, type StyledText } from './styled-text.js';
import type { WrapAnsiOptions } from './types.js';

/** The one value of each option that the shortcut can serve. */
const PLAIN_OPTIONS: Record<string, unknown> = {
  align: 'start',
  allowBreak: undefined,
  ambiguous: 'narrow',
  fit: 'greedy',
  hangingIndent: '',
  hyphenator: undefined,
  indent: '',
  justify: false,
  lineBreak: 'strict',
  overflow: 'break',
  protectUrls: true,
  tabSize: 8,
  visual: undefined,
  whitespace: 'collapse',
  wordBreak: 'normal',
};

/** Anything but the Latin, Greek and Cyrillic letters and punctuation that are one cell each. */
const NOT_ONE_CELL = /[^ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027]/;

/**
 * A space after which UAX #14 surely allows a break (LB18: no opening mark comes before it), and a
 * word in which it surely allows none (LB13, LB19, LB28).
 */
const SURE_BREAK =
  /[\w.,:;!?)"\xc0-\u024f\u0388-\u0481] [A-Za-z\xc0-\u024f\u0388-\u0481][A-Za-z\xc0-\u024f\u0388-\u0481'’]*[.,:;!?]?(?: |$)/y;

/** Any other value, a bad one too, is for the general path to deal with. */
export function suitsProse(options: WrapAnsiOptions): boolean {
  for (const name in options) {
    const value = options[name as keyof WrapAnsiOptions];
    if (value === undefined || (name === 'whitespace' && value === 'preserve')) continue;
    if (name in PLAIN_OPTIONS && value !== PLAIN_OPTIONS[name]) return false;
  }
  return true;
}

/** Where each line of one paragraph ends, or undefined if it takes the general path to tell. */
export function proseLineEnds(
  plain: string,
  columns: number,
  { whitespace }: WrapAnsiOptions,
): number[] | undefined {
  if (NOT_ONE_CELL.test(plain) || plain.endsWith(' ')) return undefined;
  if (whitespace === 'collapse' && /[^ ] {2}/.test(plain)) return undefined;
  const ends = [];
  for (let start = 0; start + columns < plain.length;) {
    const space = plain.lastIndexOf(' ', start + columns);
    SURE_BREAK.lastIndex = space - 1;
    if (space <= start || !SURE_BREAK.test(plain)) return undefined;
    ends.push(space);
    start = space + 1;
  }
  ends.push(plain.length);
  return ends;
}

/** Draws a paragraph's lines, given their ends. One space lies between each and the next. */
export function drawProse(styled: StyledText, ends: number[]): string {
  let wrapped = '';
  let start = 0;
  for (const end of ends) {
    const last = end === styled.plain.length;
    const line = { kind: 'text', start, end, width: end - start, last } as const;
    start = end + 1;
    wrapped += drawLogical(styled, line, end > 0 ? [line] : [], last ? END : start).text;
    checkResultLength(wrapped.length);
    if (!last) wrapped += '\n';
  }
  return wrapped;
}
