import { trimBlankEnd } from './cursor.js';
import { codeSpans } from './inline.js';

/** Chinese and Japanese characters, with their punctuation and the full-width forms. */
const UNSPACED =
  '[\\p{sc=Han}\\p{sc=Bopomofo}\\p{sc=Hiragana}\\p{sc=Katakana}' +
  '\\u3000-\\u30ff\\ufe30-\\ufe4f\\uff01-\\uff9f\\uffe0-\\uffe6]';
/** Punctuation that these scripts share with others. */
const SHARED = '[“”‘’…—·]';
const SEAM = new RegExp(
  `(?<=${UNSPACED}\\p{Mn}?)\\n(?:${UNSPACED}|${SHARED})|(?<=${SHARED})\\n${UNSPACED}`,
  'u',
);
/** Room for a character and a variation selector, both above U+FFFF. */
const SEAM_REACH = 4;
const FIRST_CJK = '\u2e80';

/** Whether two lines join with no space between them. */
export function joinsTightly(above: string, below: string): boolean {
  const end = above.slice(-SEAM_REACH);
  if (below[0] < FIRST_CJK && end[end.length - 1] < FIRST_CJK) return false;
  return SEAM.test(`${end}\n${below.slice(0, SEAM_REACH)}`);
}

/** Makes one line of several, with single spaces between words but in code spans. */
export function joinLines(contents: readonly string[]): string {
  const text = contents
    .map((content, index) => {
      const line = trimBlankEnd(content);
      return index === contents.length - 1 || joinsTightly(line, contents[index + 1])
        ? line
        : `${line} `;
    })
    .join('');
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
