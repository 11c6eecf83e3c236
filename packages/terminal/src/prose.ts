// Where greedy lines of ordinary prose end. No word is measured while the characters at each
// line's end leave no doubt.
import { breakLines, prepareText } from '@layout/linebreak';

/** Anything but the letters and punctuation of Europe, each a cluster of one cell. */
const NOT_NARROW = /[^ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027]/;
/** Anything but those, and the ones of East Asia, each a cluster of two cells. */
const NEITHER =
  /[^ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u3001-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff60]/;
const FIRST_WIDE = 0x3001;
const SPACE = 0x20;

/** What each URL, path, e-mail address and flag has. The breaks inside those are not plain UAX #14. */
const ADDRESS_HINT = /[.:@/\\]\S|-[-a-z]/i;

/**
 * A space after which UAX #14 surely allows a break (LB18: no opening mark comes before it), and a
 * word in which it surely allows none (LB13, LB19, LB28).
 */
const SURE_BREAK =
  /[\w.,:;!?)"\xc0-\u024f\u0388-\u0481] [A-Za-z\xc0-\u024f\u0388-\u0481][A-Za-z\xc0-\u024f\u0388-\u0481'’]*[.,:;!?]?(?: |$)/y;

/** A sure break before an ideograph, a Hangul syllable or most hiragana (LB31). */
const SURE_WIDE_BREAK =
  /[、。，\u3041-\u3096\u4e00-\u9fff\uac00-\ud7a3] ?[\u304b-\u3062\u3064-\u3082\u4e00-\u9fff\uac00-\ud7a3]/y;

/** The end of the most text from `start` that fits. */
function reach(plain: string, start: number, columns: number): number {
  const { charCodeAt } = String.prototype;
  const { length } = plain;
  if (2 * (length - start) <= columns) return length;
  for (; start < length; start++) {
    columns -= charCodeAt.call(plain, start) < FIRST_WIDE ? 1 : 2;
    if (columns < 0) break;
  }
  return start;
}

/** Where a line that reaches to `limit` ends, if the characters there leave no doubt; else 0. */
function sureEnd(plain: string, limit: number, hasWide: boolean): number {
  const end = hasWide ? trimmed(plain, limit) : plain.lastIndexOf(' ', limit);
  const pattern = hasWide ? SURE_WIDE_BREAK : SURE_BREAK;
  pattern.lastIndex = end - 1;
  return pattern.test(plain) ? end : 0;
}

/** `end`, less the spaces before it. */
function trimmed(plain: string, end: number): number {
  while (plain[end - 1] === ' ') end--;
  return end;
}

/** The start of the line after one that ends at `end`. */
export function nextStart(plain: string, end: number): number {
  while (plain[end] === ' ') end++;
  return end;
}

/** The ends by the general rules. Lost indentation is for the general path to draw too. */
function fittedEnds(plain: string, width: number): number[] | undefined {
  const lines = breakLines(prepareText(plain), { width });
  return lines[0].start > 0 ? undefined : lines.map((line) => line.end);
}

/** Where each line of one paragraph ends, or undefined if it takes the general path to tell. */
export function proseLineEnds(plain: string, columns: number): number[] | undefined {
  const hasWide = NOT_NARROW.test(plain);
  if (hasWide && NEITHER.test(plain)) return undefined;
  if (/[^ ] {2}/.test(plain) || plain.endsWith(' ')) return undefined;
  const ends = [];
  for (let start = 0; ;) {
    const limit = hasWide ? reach(plain, start, columns) : start + columns;
    if (limit >= plain.length) break;
    const end = sureEnd(plain, limit, hasWide);
    // The wide characters of an address have no breaks between them.
    const isSure = end > start && !(hasWide && start === 0 && ADDRESS_HINT.test(plain));
    if (!isSure) return fittedEnds(plain, columns);
    ends.push(end);
    start = nextStart(plain, end);
  }
  ends.push(plain.length);
  return ends;
}

/**
 * The same if lines break only at spaces, or else anywhere. Spaces that are kept may go on either
 * side of a break. A word that is wider than the line is for the general path.
 */
export function simpleLineEnds(
  plain: string,
  columns: number,
  onlySpaces: boolean,
  keepsSpaces: boolean,
): number[] | undefined {
  const { charCodeAt } = String.prototype;
  if (columns % 1 > 0 || NOT_NARROW.test(plain)) return undefined;
  if (!keepsSpaces && (plain.startsWith(' ') || plain.endsWith(' '))) return undefined;
  const ends = [];
  for (let start = 0, end; (end = start + columns) < plain.length;) {
    if (onlySpaces && charCodeAt.call(plain, end) !== SPACE) {
      while (end > start && charCodeAt.call(plain, end - 1) !== SPACE) end--;
      if (end === start) return undefined;
    }
    ends.push(keepsSpaces ? end : trimmed(plain, end));
    start = keepsSpaces ? end : nextStart(plain, end);
  }
  ends.push(plain.length);
  return ends;
}
