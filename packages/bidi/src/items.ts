// P1: a paragraph as items, which the later phases treat as the standard treats characters.
import { readCodePoint } from '@layout/core';
import { B, BN, CS, ES, ET, NSM, ON, WS } from './classes.generated.js';
import { classTable, isIn, STRONG } from './classes.js';
import type { BidiParagraph, Workspace } from './workspace.js';

/** Between two letters of one class, these always take the letters' level (W1, W6, N1). */
const FILLERS = (1 << WS) | (1 << ON) | (1 << CS) | (1 << ES) | (1 << ET) | (1 << NSM) | (1 << BN);

/** Extends a letter that ends at `start` to the last of its class with only fillers between. */
function phraseEnd(text: string, start: number, letter: number): number {
  // `text.charCodeAt` slows to a third once it has met several kinds of string. This does not.
  const { charCodeAt } = String.prototype;
  const table = classTable();
  const allowed = FILLERS | (1 << letter);
  const { length } = text;
  let end = start;
  for (; end < length; end++) {
    const unit = charCodeAt.call(text, end);
    if (((allowed >> table[unit]) & 1) === 0 || (unit & 0xfc00) === 0xd800) break;
  }
  while (end > start && table[charCodeAt.call(text, end - 1)] !== letter) end--;
  return end;
}

/**
 * Reads from `start` through the next paragraph separator. An item is one code point, or a whole
 * phrase in one direction, so that a sentence of ordinary text has only a few.
 */
export function readParagraph(text: string, start: number, workspace: Workspace): BidiParagraph {
  const table = classTable();
  const { classes, offsets } = workspace;
  let count = 0;
  let present = 0;
  let offset = start;
  while (offset < text.length) {
    const codePoint = readCodePoint(text, offset);
    const type = table[codePoint];
    offsets[count] = offset;
    classes[count++] = type;
    present |= 1 << type;
    offset += codePoint > 0xffff ? 2 : 1;
    if (isIn(STRONG, type)) offset = phraseEnd(text, offset, type);
    else if (type === B) {
      if (codePoint === 0x0d && text[offset] === '\n') offset++;
      break;
    }
  }
  offsets[count] = offset;
  return { text, count, level: 0, present, workspace };
}
