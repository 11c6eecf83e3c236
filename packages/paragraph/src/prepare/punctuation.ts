// Full-width punctuation is half ink and half blank. Where two marks meet, one blank half goes, as in
// `text-spacing-trim: normal`: https://www.w3.org/TR/css-text-4/#fullwidth-collapsing
import { matchesAt } from '../patterns.js';
import { spanAt } from '../spans.js';
import type { ShapedRun, Shaping } from './shape.js';

/** By the offset of a mark, the width of a blank half. Before and after are in logical order. */
export interface Trims {
  /** It has lost the half before its ink, unless it starts a line. */
  before: ReadonlyMap<number, number>;
  /** It has lost the half after. */
  after: ReadonlyMap<number, number>;
  /** It loses the half after only if it ends a line, and would not otherwise fit there. */
  atLineEnd: ReadonlyMap<number, number>;
}

/**
 * An opening mark is blank before its ink, and a closing one after. A narrow bracket has no blank,
 * but still makes its neighbour's go.
 */
type Role = 'opening' | 'closing' | 'middle' | 'narrowOpening' | 'narrowClosing';

const MARKS = /[\p{Ps}\p{Pe}‘’“”、。，．：；・·‧\u3000]/gu;
const OPENING = /[\p{Ps}‘“]/uy;
const CLOSING = /[\p{Pe}’”]/uy;
const MIDDLE = /[・·‧\u3000]/y;
const FULL_WIDTH = /[\u3000-\u303f\uff01-\uff60]/y;
const MIRRORED = /\p{Bidi_Mirrored}/uy;
const REVERSED: Record<Role, Role> = {
  opening: 'closing',
  closing: 'opening',
  middle: 'middle',
  narrowOpening: 'narrowClosing',
  narrowClosing: 'narrowOpening',
};

/** Fonts differ by region: a quotation mark may be narrow, and a stop or a colon may be centred. */
function roleFromLeft(text: string, offset: number, run: ShapedRun): Role | undefined {
  if (matchesAt(MIDDLE, text, offset)) return 'middle';
  const [glyph] = run.shaped.glyphs?.(offset, offset + 1) ?? [];
  const isFull = glyph
    ? glyph.advance > 0.9 * glyph.face.unitsPerEm
    : matchesAt(FULL_WIDTH, text, offset);
  if (matchesAt(OPENING, text, offset)) return isFull ? 'opening' : 'narrowOpening';
  if (matchesAt(CLOSING, text, offset)) return isFull ? 'closing' : 'narrowClosing';
  if (!isFull) return undefined;
  if (!glyph) return '：；'.includes(text[offset]) ? 'middle' : 'closing';
  const ink = glyph.face.bounds(glyph.id);
  const inkEnd = ink && (glyph.upright ? glyph.xOffset - ink.bottom : ink.right);
  return (inkEnd ?? 0) <= glyph.advance / 2 ? 'closing' : 'middle';
}

/** In right-to-left text a bracket is mirrored (UAX #9, L4). Any other mark faces the wrong way. */
function roleAt(text: string, offset: number, run: ShapedRun): Role | undefined {
  const role = roleFromLeft(text, offset, run);
  return role && run.level & 1 && !matchesAt(MIRRORED, text, offset) ? REVERSED[role] : role;
}

export function findTrims(text: string, { runs, advances }: Shaping): Trims {
  const [before, after, atLineEnd] = [0, 1, 2].map(() => new Map<number, number>());
  let previous: { role: Role | undefined; end: number; level: number } | undefined;
  for (const { index } of text.matchAll(MARKS)) {
    const run = spanAt(runs, index);
    if (!run) continue;
    const role = roleAt(text, index, run);
    // Marks of two levels are neighbours in the text, but may not be on the line.
    const met = previous?.end === index && previous.level === run.level ? previous.role : undefined;
    if (role === 'opening' && met && met !== 'narrowClosing') {
      before.set(index, advances[index] / 2);
    } else if (met === 'closing' && role && role !== 'narrowOpening') {
      after.set(index - 1, advances[index - 1] / 2);
      atLineEnd.delete(index - 1);
    }
    const isBracket = matchesAt(CLOSING, text, index) || matchesAt(OPENING, text, index);
    if (role === 'closing' && isBracket) atLineEnd.set(index, advances[index] / 2);
    previous = { role, end: index + 1, level: run.level };
  }
  return { before, after, atLineEnd };
}
