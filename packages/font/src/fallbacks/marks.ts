// Without GPOS, a font does not say where its marks go. They are stacked over and under the letter's
// ink, at the distances that a full HarfBuzz takes.
import type { GlyphBox } from '@layout/core';
import type { OpenTypeFace } from '../face.js';
import { Glyph, type GlyphSlice, MARK_CLASS } from '../glyphs.js';
import { type Placement, placementOf } from './placements.js';

const MARK = /\p{Mark}/u;
const SHADDA = '\u0651';
const GAPS_PER_EM = 16;

const half = (length: number): number => Math.trunc(length / 2);

/** Where the left of a mark's ink goes, from the letter's origin. */
function leftOf({ x }: Placement, width: number, advance: number, isRtl: boolean): number {
  if (x === 'between') return (isRtl ? 0 : advance) - half(width);
  if (x === 'center') return half(advance - width);
  return x === 'left' ? 0 : advance - width;
}

/** How far a mark is raised to clear a stack, which then grows by it. */
function addToStack(stack: GlyphBox, mark: GlyphBox, { y }: Placement, gap: number): number {
  let rise = 0;
  if (y === 'above') {
    rise = stack.top + gap - mark.bottom;
    // A mark that was drawn for capitals comes only half the way down to a small letter.
    if (rise < 0) rise -= half(rise);
    stack.top = mark.top + rise;
  } else if (y === 'below') {
    rise = Math.min(stack.bottom - gap - mark.top, 0);
    stack.bottom = mark.bottom + rise;
  }
  return rise;
}

/** The mark that each glyph of a cluster shows, if any. */
function marksOf(face: OpenTypeFace, glyphs: number[], cluster: string): (string | undefined)[] {
  const sources = glyphs.map((glyph) => face.charactersOf(glyph));
  // The character map does not lead to a form that GSUB chose. That shows a mark which no other does.
  const others = [...cluster.normalize('NFD')].filter((each) => MARK.test(each));
  // HarfBuzz puts a shadda first, so its ligature with any vowel stands above.
  others.sort((one, other) => Number(other === SHADDA) - Number(one === SHADDA));
  for (const shown of sources.join('').normalize('NFD')) {
    if (others.includes(shown)) others.splice(others.indexOf(shown), 1);
  }
  return glyphs.map((glyph, index) => {
    const mayBeForm = index > 0 && (!sources[index] || face.glyphClass(glyph) === MARK_CLASS);
    return MARK.exec(sources[index])?.[0] ?? (mayBeForm ? others.shift() : undefined);
  });
}

/** `rows` are those of one cluster. */
function placeInCluster(
  rows: Int32Array,
  cluster: string,
  face: OpenTypeFace,
  isRtl: boolean,
): void {
  const gap = Math.trunc(face.unitsPerEm / GAPS_PER_EM);
  const glyphs = Array.from(
    { length: rows.length / Glyph.Size },
    (_, index) => rows[index * Glyph.Size + Glyph.Id],
  );
  let letter: number | undefined;
  /** From the pen to the letter's origin. From right to left, marks are drawn before it. */
  let toOrigin = 0;
  let last: { placement: Placement; stack: GlyphBox } | undefined;
  marksOf(face, glyphs, cluster).forEach((mark, index) => {
    const row = index * Glyph.Size;
    const placement = mark && placementOf(mark);
    if (!mark) {
      letter = glyphs[index];
      toOrigin = isRtl ? 0 : -rows[row + Glyph.Advance];
      last = undefined;
    } else if (!placement || letter === undefined) {
      toOrigin += (isRtl ? 1 : -1) * rows[row + Glyph.Advance];
    } else {
      if (last?.placement !== placement) last = { placement, stack: face.uprightBounds(letter) };
      const ink = face.uprightBounds(glyphs[index]);
      const left = leftOf(placement, ink.right - ink.left, face.advance(letter), isRtl);
      rows[row + Glyph.Advance] = 0;
      rows[row + Glyph.XOffset] = toOrigin + left - ink.left;
      rows[row + Glyph.YOffset] = addToStack(
        last.stack,
        ink,
        placement,
        placement.isAttached ? 0 : gap,
      );
    }
  });
}

export function placeMarks(
  { text, end, rows }: GlyphSlice,
  face: OpenTypeFace,
  isRtl: boolean,
): void {
  for (let from = 0, to = 0; from < rows.length; from = to) {
    const start = rows[from + Glyph.Cluster];
    while (rows[to + Glyph.Cluster] === start) to += Glyph.Size;
    if (to - from === Glyph.Size) continue;
    const cluster = text.slice(start, rows[to + Glyph.Cluster] ?? end);
    placeInCluster(rows.subarray(from, to), cluster, face, isRtl);
  }
}
