import { MAX_TEXT_LENGTH } from '@layout/core';
import { completeLinesEnd, stripAnsi } from '@layout/terminal';
import { unifyLineEnds } from '../../input/lines.js';
import { readBlocks } from '../../input/reader.js';

/** A CR with an escape after it, and the rest of its line. */
const RETURN_BEFORE_ESCAPE = /\r([\x1b\x90-\x9f][^\r\n]{0,4096}\n)/g;

/** `git diff --color` puts a reset between CR and LF. They are still one line end, so CR goes. */
function unifyStyledLineEnds(given: string): string {
  if (!given.includes('\r')) return given;
  const dropReturn = (all: string, rest: string): string => (stripAnsi(rest) === '\n' ? rest : all);
  return unifyLineEnds(given.replace(RETURN_BEFORE_ESCAPE, dropReturn));
}

/** A block that ends in CR waits for the next, which alone can tell what follows. */
async function* readLines(path: string, encoding?: string): AsyncGenerator<string> {
  let held = '';
  for await (const { given } of readBlocks(path, { encoding })) {
    const text = held + given;
    const end = text.endsWith('\r') ? lastLineStart(text.slice(0, -1)) : text.length;
    held = text.slice(end);
    if (end > 0) yield unifyStyledLineEnds(text.slice(0, end));
  }
  if (held !== '') yield unifyLineEnds(held);
}

function lastLineStart(text: string): number {
  return Math.max(text.lastIndexOf('\r'), text.lastIndexOf('\n')) + 1;
}

/** Reads blocks of whole lines, none of which ends inside a control string such as a picture. */
export async function* readStyled(path: string, encoding?: string): AsyncGenerator<string> {
  let held = '';
  for await (const text of readLines(path, encoding)) {
    if (held.length + text.length > MAX_TEXT_LENGTH) {
      yield held;
      held = '';
    }
    // Only a control character can end a string that is open.
    const staysOpen = held !== '' && !/[\x07\x1b\x9c]/.test(text);
    held += text;
    const end = staysOpen ? 0 : completeLinesEnd(held);
    if (end > 0) yield held.slice(0, end);
    held = held.slice(end);
  }
  if (held !== '') yield held;
}
