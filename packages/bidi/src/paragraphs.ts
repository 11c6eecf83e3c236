// P1–P3: paragraphs and their levels.
import { B, BN, FSI, L, LRI, PDI, RLI } from './classes.generated.js';
import { classTable, INITIATORS, isIn, STRONG } from './classes.js';
import type { Paragraph, Workspace } from './workspace.js';

// `text.charCodeAt` slows to a third once it has met several kinds of string. This does not.
const { charCodeAt, codePointAt } = String.prototype;

/** P1: classifies the text from `start` through the next paragraph separator. */
export function readParagraph(text: string, start: number, workspace: Workspace): Paragraph {
  const table = classTable();
  const { classes } = workspace;
  const rest = text.length - start;
  let length = 0;
  let present = 0;
  while (length < rest) {
    const unit = charCodeAt.call(text, start + length);
    const codePoint = unit >> 10 === 0x36 ? (codePointAt.call(text, start + length) ?? 0) : unit;
    const type = table[codePoint];
    classes[length++] = type;
    present |= 1 << type;
    if (codePoint > 0xffff) {
      classes[length++] = BN;
      present |= 1 << BN;
    }
    if (type === B && !text.startsWith('\r\n', start + length - 1)) break;
  }
  return { text, start, length, level: 0, present, workspace };
}

/** P2, P3: the level of the first strong character outside any isolate. */
export function firstStrongLevel({ length, workspace: { classes } }: Paragraph): number {
  for (let index = 0, depth = 0; index < length; index++) {
    const type = classes[index];
    if (depth === 0 && isIn(STRONG, type)) return type === L ? 0 : 1;
    if (isIn(INITIATORS, type)) depth++;
    else if (type === PDI && depth > 0) depth--;
  }
  return 0;
}

/**
 * X5c: applies P2 and P3 inside every FSI, and makes it an LRI or an RLI. One with no strong
 * character stays, and acts as an LRI. Looking ahead from each in turn would be quadratic.
 */
export function directIsolates({ length, workspace: { classes, positions } }: Paragraph): void {
  for (let index = 0, depth = 0; index < length; index++) {
    const type = classes[index];
    if (isIn(INITIATORS, type)) positions[depth++] = index;
    else if (depth > 0) {
      const initiator = positions[depth - 1];
      if (type === PDI) depth--;
      else if (isIn(STRONG, type) && classes[initiator] === FSI) {
        classes[initiator] = type === L ? LRI : RLI;
      }
    }
  }
}
