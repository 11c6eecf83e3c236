import type { Span } from '@layout/core';
import { trimBlankEnd } from './cursor.js';
import { codeSpans, endsInCodeSpan, unbreakableSpans } from './inline.js';

/** Chinese and Japanese characters, with their punctuation and the full-width forms. */
const UNSPACED =
  '[\\p{sc=Han}\\p{sc=Bopomofo}\\p{sc=Hiragana}\\p{sc=Katakana}' +
  '\\u3000-\\u30ff\\ufe30-\\ufe4f\\uff01-\\uff9f\\uffe0-\\uffe6]';
/** Punctuation that these scripts share with others. */
const SHARED = '“”‘’…—·';
/** Of all these characters, this has the lowest code. */
const FIRST_UNSPACED_OR_SHARED = '·';
/** Room for a character and a variation selector, both above U+FFFF. */
const END_LENGTH = 4;

/** These take milliseconds to build, and most texts never need them. */
let unspaced: { start: RegExp; end: RegExp } | undefined;

/** Whether two lines, neither of them empty, join with no space between them. */
export function joinsTightly(above: string, below: string): boolean {
  if (below[0] < FIRST_UNSPACED_OR_SHARED) return false;
  unspaced ??= {
    start: new RegExp(`^${UNSPACED}`, 'u'),
    end: new RegExp(`${UNSPACED}\\p{Mn}?$`, 'u'),
  };
  const startsUnspaced = unspaced.start.test(below);
  if (!startsUnspaced && !SHARED.includes(below[0])) return false;
  return (
    unspaced.end.test(above.slice(-END_LENGTH)) ||
    (startsUnspaced && SHARED.includes(above.slice(-1)))
  );
}

/** Makes one line of several, and says where the text of each lies in it. */
export function chainLines(contents: readonly string[]): { text: string; lines: Span[] } {
  const inCode = endsInCodeSpan(contents);
  let text = '';
  const lines = contents.map((content, index) => {
    const start = text.length;
    const line = trimBlankEnd(content);
    const below = contents[index + 1];
    if (inCode[index]) text += `${content} `;
    else text += below === undefined || joinsTightly(line, below) ? line : `${line} `;
    return { start, end: start + line.length };
  });
  return { text, lines };
}

/** Makes one line of several. Words get single spaces, but code and tags keep their own blanks. */
export function joinLines(contents: readonly string[]): string {
  const { text } = chainLines(contents);
  if (!text.includes('  ') && !text.includes('\t')) return text;

  const isExact = new Uint8Array(text.length);
  for (const { start, end } of [...codeSpans(text), ...unbreakableSpans(text)]) {
    isExact.fill(1, start, end);
  }
  return text.replace(/[ \t]+/g, (blanks, offset: number) => (isExact[offset] ? blanks : ' '));
}
