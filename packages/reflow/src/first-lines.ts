// Plain text often starts a paragraph as books do: with an indented line, and no blank one above.

import { hasText, isBlank, trimBlankEnd } from './cursor.js';
import { endsInFunctionWord, endsSentence, isProseLine } from './prose.js';

const SENTENCE_START = /^[ \t]*["'“‘«¿¡(_]?\p{Lu}/u;

/** Whether this line is indented and starts a sentence. Below a colon it is rather an example. */
export function mayBeFirstLine(lines: readonly string[], index: number): boolean {
  const line = lines[index];
  if (!isBlank(line[0]) || !SENTENCE_START.test(line)) return false;
  const above = lines.slice(Math.max(0, index - 2), index).findLast(hasText) ?? '';
  return !trimBlankEnd(above).endsWith(':');
}

/** Markdown takes a deep indent for code, so there the sentence must be seen to go on below. */
export function isDeepFirstLine(lines: readonly string[], index: number): boolean {
  const line = lines[index].trim();
  const above = lines[index - 1] ?? '';
  if (isBlank(above[0]) && hasText(above) && !endsSentence(trimBlankEnd(above))) return false;
  return (
    mayBeFirstLine(lines, index) &&
    (endsInFunctionWord(line) ? /^\p{L}/u : /^\p{Ll}/u).test(lines[index + 1] ?? '') &&
    !endsSentence(line) &&
    isProseLine(line, false)
  );
}

/** Whether a line starts a paragraph of its own, below lines that are indented just as far. */
export function startsParagraph(above: readonly string[], line: string): boolean {
  return endsSentence(trimBlankEnd(above[above.length - 1])) && SENTENCE_START.test(line);
}
