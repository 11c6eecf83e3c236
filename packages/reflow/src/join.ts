import { trimBlankEnd } from './cursor.js';
import { codeSpans } from './inline.js';

/** Chinese and Japanese characters, with their punctuation and the full-width forms. */
const UNSPACED =
  '[\\p{sc=Han}\\p{sc=Bopomofo}\\p{sc=Hiragana}\\p{sc=Katakana}' +
  '\\u3000-\\u30ff\\ufe30-\\ufe4f\\uff01-\\uff9f\\uffe0-\\uffe6]';
/** Punctuation that these scripts share with others. */
const SHARED = '“”‘’…—·';
const STARTS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u');
const ENDS_UNSPACED = new RegExp(`${UNSPACED}\\p{Mn}?$`, 'u');
/** Room for a character and a variation selector, both above U+FFFF. */
const END_LENGTH = 4;

/** Whether two lines, neither of them empty, join with no space between them. */
export function joinsTightly(above: string, below: string): boolean {
  const startsUnspaced = STARTS_UNSPACED.test(below);
  if (!startsUnspaced && !SHARED.includes(below[0])) return false;
  return (
    ENDS_UNSPACED.test(above.slice(-END_LENGTH)) ||
    (startsUnspaced && SHARED.includes(above.slice(-1)))
  );
}

/** Makes one line of several, with single spaces between words but in code spans. */
export function joinLines(contents: readonly string[]): string {
  const lines = contents.map(trimBlankEnd);
  const pieces = [lines[0]];
  for (let index = 1; index < lines.length; index++) {
    if (!joinsTightly(lines[index - 1], lines[index])) pieces.push(' ');
    pieces.push(lines[index]);
  }
  const text = pieces.join('');
  if (!text.includes('  ') && !text.includes('\t')) return text;

  const parts: string[] = [];
  let done = 0;
  for (const { start, end } of codeSpans(text)) {
    parts.push(collapse(text.slice(done, start)), text.slice(start, end));
    done = end;
  }
  return parts.join('') + collapse(text.slice(done));
}

function collapse(text: string): string {
  return text.split(/[ \t]+/).join(' ');
}
