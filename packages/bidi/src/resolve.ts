// The phases of UAX #9 that do not depend on where lines break.
import { checkChoice, checkOptions, checkText } from '@layout/core';
import { resolveBrackets } from './brackets.js';
import { AL, AN, CLOSE, FSI, L, R } from './classes.generated.js';
import { EMBEDDINGS, INITIATORS, isIn, NUMBERS, REMOVED, SEPARATORS } from './classes.js';
import { directIsolates, firstStrongLevel } from './direction.js';
import { resolveExplicit } from './explicit.js';
import { resolveImplicit } from './implicit.js';
import { readParagraph } from './items.js';
import { resolveNeutralRuns } from './neutrals.js';
import { forEachSequence } from './sequences.js';
import type { BidiRun, BidiText, ResolveOptions } from './types.js';
import { resolveWeak } from './weak.js';
import { resetSeparators } from './whitespace.js';
import { type BidiParagraph, type Sequence, workspaceFor } from './workspace.js';

/** The key under which a `BidiText` keeps what is not public. */
export const RESOLVED = Symbol();

/** The text as runs of one level, in logical order. No run crosses the end of a paragraph. */
export interface Resolved {
  text: string;
  ends: number[];
  levels: number[];
}

export interface ResolvedText extends BidiText {
  [RESOLVED]: Resolved;
}

const EXPLICIT = EMBEDDINGS | INITIATORS;
const DIRECTIONS = ['auto', 'ltr', 'rtl'] as const;

/** Whether anything in the paragraph can rise above its level. In most text nothing can. */
function hasSeveralLevels({ level, present }: BidiParagraph): boolean {
  const rising = level === 0 ? (1 << R) | (1 << AL) | (1 << AN) : (1 << L) | NUMBERS;
  return (present & (rising | EXPLICIT)) !== 0;
}

function resolveSequence(paragraph: BidiParagraph, sequence: Sequence): void {
  resolveWeak(paragraph, sequence);
  if (isIn(paragraph.present, CLOSE)) resolveBrackets(paragraph, sequence);
  resolveNeutralRuns(paragraph.workspace.types, sequence);
  resolveImplicit(paragraph, sequence);
}

function resolveLevels(paragraph: BidiParagraph): void {
  const { present, count, level, workspace } = paragraph;
  if (isIn(present, FSI)) directIsolates(paragraph);
  if (present & EXPLICIT) resolveExplicit(paragraph);
  else workspace.levels.fill(level, 0, count);
  forEachSequence(paragraph, resolveSequence);
  if (present & (SEPARATORS | REMOVED)) resetSeparators(paragraph);
}

function appendRuns(resolved: Resolved, paragraph: BidiParagraph): void {
  const { offsets, levels } = paragraph.workspace;
  let level = paragraph.level;
  if (hasSeveralLevels(paragraph)) {
    resolveLevels(paragraph);
    level = levels[0];
    for (let index = 1; index < paragraph.count; index++) {
      if (levels[index] === level) continue;
      resolved.ends.push(offsets[index]);
      resolved.levels.push(level);
      level = levels[index];
    }
  }
  resolved.ends.push(offsets[paragraph.count]);
  resolved.levels.push(level);
}

/**
 * Splits text into paragraphs and resolves the embedding level of every character (UAX #9).
 * Break the text into lines afterwards, and pass each to `visualRuns` or `clusterRuns`.
 */
export function resolveBidi(text: string, options: ResolveOptions = {}): BidiText {
  checkText(text);
  checkOptions(options);
  const common = checkChoice(options.direction, 'direction', DIRECTIONS);
  const workspace = workspaceFor(text.length);
  const paragraphs: BidiRun[] = [];
  const resolved: Resolved = { text, ends: [], levels: [] };
  let start = 0;
  do {
    const paragraph = readParagraph(text, start, workspace);
    const direction = checkChoice(options.directionAt?.(start) ?? common, 'direction', DIRECTIONS);
    if (direction === 'auto') paragraph.level = firstStrongLevel(paragraph);
    else if (direction === 'rtl') paragraph.level = 1;
    appendRuns(resolved, paragraph);
    const end = workspace.offsets[paragraph.count];
    paragraphs.push({ start, end, level: paragraph.level });
    start = end;
  } while (start < text.length);
  return { paragraphs, [RESOLVED]: resolved } as ResolvedText;
}
