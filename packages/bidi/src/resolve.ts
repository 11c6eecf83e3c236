// The phases of UAX #9 that do not depend on where lines break.
import { checkChoice, checkOptions, checkText } from '@layout/core';
import { resolveBrackets } from './brackets.js';
import { AL, AN, CLOSE, FSI, L, R } from './classes.generated.js';
import { EMBEDDINGS, INITIATORS, isIn, NUMBERS, REMOVED, SEPARATORS } from './classes.js';
import { resolveExplicit } from './explicit.js';
import { resolveImplicit } from './implicit.js';
import { resolveNeutralRuns } from './neutrals.js';
import { directIsolates, firstStrongLevel, readParagraph } from './paragraphs.js';
import { forEachSequence } from './sequences.js';
import type { BidiOptions, BidiRun, BidiText } from './types.js';
import { resolveWeak } from './weak.js';
import { resetSeparators } from './whitespace.js';
import { type Paragraph, type Sequence, workspaceFor } from './workspace.js';

/** The key under which a `BidiText` keeps what is not public. */
export const RESOLVED = Symbol();

export interface Resolved {
  text: string;
  /**
   * The level of each unit. It is left at 0 in a paragraph that has only its own level, and is
   * missing if all are like that.
   */
  levels: Uint8Array | undefined;
}

export interface ResolvedText extends BidiText {
  [RESOLVED]: Resolved;
}

const EXPLICIT = EMBEDDINGS | INITIATORS;
const DIRECTIONS = ['auto', 'ltr', 'rtl'] as const;

/** Whether anything in the paragraph can rise above its level. In most text nothing can. */
function hasSeveralLevels({ level, present }: Paragraph): boolean {
  const rising = level === 0 ? (1 << R) | (1 << AL) | (1 << AN) : (1 << L) | NUMBERS;
  return (present & (rising | EXPLICIT)) !== 0;
}

function resolveSequence(paragraph: Paragraph, sequence: Sequence): void {
  resolveWeak(paragraph, sequence);
  if (isIn(paragraph.present, CLOSE)) resolveBrackets(paragraph, sequence);
  resolveNeutralRuns(paragraph.workspace.types, sequence);
  resolveImplicit(paragraph, sequence);
}

function resolveLevels(paragraph: Paragraph): Uint8Array {
  const { present, length, level, workspace } = paragraph;
  if (isIn(present, FSI)) directIsolates(paragraph);
  if (present & EXPLICIT) resolveExplicit(paragraph);
  else workspace.levels.fill(level, 0, length);
  forEachSequence(paragraph, resolveSequence);
  if (present & (SEPARATORS | REMOVED)) resetSeparators(paragraph);
  return workspace.levels.subarray(0, length);
}

/**
 * Splits text into paragraphs and resolves the embedding level of every character (UAX #9).
 * Break the text into lines afterwards, and pass each to `visualRuns` or `clusterRuns`.
 */
export function resolveBidi(text: string, options: BidiOptions = {}): BidiText {
  checkText(text);
  checkOptions(options);
  const direction = checkChoice(options.direction, 'direction', DIRECTIONS);
  const workspace = workspaceFor(text.length);
  const paragraphs: BidiRun[] = [];
  let levels: Uint8Array | undefined;
  let start = 0;
  do {
    const paragraph = readParagraph(text, start, workspace);
    if (direction === 'auto') paragraph.level = firstStrongLevel(paragraph);
    else if (direction === 'rtl') paragraph.level = 1;
    if (hasSeveralLevels(paragraph)) {
      (levels ??= new Uint8Array(text.length)).set(resolveLevels(paragraph), start);
    }
    paragraphs.push({ start, end: start + paragraph.length, level: paragraph.level });
    start += paragraph.length;
  } while (start < text.length);
  const resolved: ResolvedText = { paragraphs, [RESOLVED]: { text, levels } };
  return resolved;
}
