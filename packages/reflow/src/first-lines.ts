// Plain text often starts a paragraph as books do: with an indented line, and no blank one above.

import { hasText, isBlank, trimBlankEnd } from './cursor.js';
import { endsInFunctionWord, endsSentence, isProseLine, labelLength } from './prose.js';

const SENTENCE_START = /^[ \t]*(?:["'“‘„«¿¡(_]|— ?)?\p{Lu}/u;

/** Fewer words than this may as well be a title or a command. */
const MIN_WORDS = 5;

/** Whether this line is indented and starts a sentence. Below a colon it is rather an example. */
export function mayBeFirstLine(lines: readonly string[], index: number): boolean {
  const line = lines[index];
  if (!isBlank(line[0])) return false;
  if (!SENTENCE_START.test(line) && !startsWithoutCapital(lines, index)) return false;
  const above = lines.slice(Math.max(0, index - 2), index).findLast(hasText) ?? '';
  return !trimBlankEnd(above).endsWith(':');
}

/** A sentence may start with a number or a name in small letters, if it is seen to go on below. */
function startsWithoutCapital(lines: readonly string[], index: number): boolean {
  const above = trimBlankEnd(lines[index - 1] ?? '');
  return (
    (above === '' || endsSentence(above)) &&
    /^\p{Ll}/u.test(lines[index + 1] ?? '') &&
    isFullLineOfProse(lines[index].trim())
  );
}

function isFullLineOfProse(line: string): boolean {
  return (
    /^[\p{L}\d"'“‘„«]/u.test(line) &&
    line.split(/ +/, MIN_WORDS).length === MIN_WORDS &&
    labelLength(line) === 0 &&
    isProseLine(line, false)
  );
}

/** Markdown takes a deep indent for code, so there the text must be seen to go on below. */
export function isDeepFirstLine(lines: readonly string[], index: number): boolean {
  const line = lines[index].trim();
  const above = lines[index - 1] ?? '';
  if (isBlank(above[0]) && hasText(above) && !endsSentence(trimBlankEnd(above))) return false;
  const below = lines[index + 1] ?? '';
  if (!SENTENCE_START.test(line) || !mayBeFirstLine(lines, index)) return false;
  if (isFullLineOfProse(line)) return /^["'“‘„«]?\p{L}/u.test(below);
  return (
    (endsInFunctionWord(line) ? /^\p{L}/u : /^\p{Ll}/u).test(below) &&
    !endsSentence(line) &&
    isProseLine(line, false)
  );
}

/** Whether a line starts a paragraph of its own, below lines that are indented just as far. */
export function startsParagraph(above: readonly string[], line: string): boolean {
  return endsSentence(trimBlankEnd(above[above.length - 1])) && SENTENCE_START.test(line);
}
