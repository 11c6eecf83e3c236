// Writes a glyph run so that it reads as its source. ToUnicode spells the text, for the readers that
// know nothing else. ActualText (ISO 32000-1, 14.9.4) is added where the others would misjudge the glyphs.
import type { GlyphRun } from '@layout/paragraph';
import { climbs, showCascade } from './cascade.js';
import { type Cluster, inPageOrder, SILENT, wordsOf } from './clusters.js';
import type { EmbeddedFace } from './fonts/embedded-face.js';
import type { PdfGlyph } from './fonts/font.js';
import { WORD_JOINER } from './fonts/to-unicode.js';
import { TextObject } from './text-object.js';
import { QUARTER_TURN, turned } from './vertical.js';

/** In ems. Readers end a word at a little more than this gap, or this overlap, between letters. */
const MAX_GAP = 0.09;
const MAX_OVERLAP = 0.18;
/** Shaping gives these the glyph of a space. PDF.js loses its place unless that goes on meaning one. */
const INVISIBLE = /^(?!\u00ad)\p{Default_Ignorable_Code_Point}+$/u;

/** Some glyphs of a run, and the text that they show together. */
interface Syllable {
  indices: number[];
  text: string;
}

/** A glyph of one of the document's fonts, at its origin. */
interface Placed {
  glyph: PdfGlyph;
  x: number;
  y: number;
}

/** Shares a text among some glyphs, in their order and whatever they look like. The first takes what is over. */
function share(text: string, count: number): string[] {
  if (count === 1) return [text || WORD_JOINER];
  const characters = [...text];
  const first = characters.splice(0, Math.max(characters.length - count + 1, 1)).join('');
  return Array.from({ length: count }, (_, at) => (at ? characters[at - 1] : first) || WORD_JOINER);
}

const spells = (placed: readonly Placed[], text: string): boolean =>
  placed.reduce((spelled, { glyph }) => spelled + glyph.text, '') === text;

/** Whether no mark, letter spacing or kerning would make a reader take these glyphs for several words. */
function readsAsOne(word: readonly Placed[], size: number): boolean {
  for (let at = 1; at < word.length; at++) {
    const [left, right] = [word[at - 1], word[at]];
    const gap = (right.x - left.x) / size - left.glyph.width / 1000;
    if (gap > MAX_GAP || gap < -MAX_OVERLAP || right.y !== left.y) return false;
    if (left.glyph.width === 0 || right.glyph.width === 0) return false;
  }
  return true;
}

/** A cluster's glyphs, without the blank ones that shaping leaves for joiners and selectors. */
function inkedGlyphs({ face, ids }: GlyphRun, { first, end }: Cluster): number[] {
  if (end === first + 1) return [first];
  const all = Array.from({ length: end - first }, (_, at) => first + at);
  const inked = all.filter((index) => face.bounds(ids[index]));
  return inked.length > 0 ? inked : all.slice(0, 1);
}

/** A word's clusters. One with more glyphs than characters is joined to its neighbours, to borrow theirs. */
function syllablesOf(run: GlyphRun, word: readonly Cluster[]): Syllable[] {
  const syllables: Syllable[] = [];
  const isShort = ({ indices, text }: Syllable): boolean => indices.length > text.length;
  for (const cluster of word) {
    let last = { indices: inkedGlyphs(run, cluster), text: cluster.shown };
    for (
      let before;
      (before = syllables.at(-1)) && (isShort(last) || isShort(before));
      syllables.pop()
    ) {
      for (const index of last.indices) before.indices.push(index);
      last = { indices: before.indices, text: before.text + last.text };
    }
    syllables.push(last);
  }
  return syllables;
}

/** Writes the clusters of one run. */
class RunWriter {
  constructor(
    private readonly object: TextObject,
    private readonly run: GlyphRun,
    private readonly face: EmbeddedFace,
  ) {}

  /** A word that is not just one glyph after another has one ActualText, so that its marks make no gaps. */
  leftToRight(clusters: readonly Cluster[]): void {
    let before: Placed | undefined;
    for (const word of wordsOf(clusters)) {
      const placed: Placed[] = [];
      for (const { indices, text } of syllablesOf(this.run, word)) {
        for (const each of this.#spell(indices, text)) placed.push(each);
      }
      const actual = word.reduce((text, cluster) => text + cluster.actual, '');
      const hasFlag = word.some(({ isFlagAmongRtl }) => isFlagAmongRtl);
      if (hasFlag) this.#showLeftToRightMark(placed[0], 0);
      if (before?.glyph.width === 0 && word[0].shown === ' ') this.#showSpaceAfterMark(placed[0]);
      else if (spells(placed, actual) && readsAsOne(placed, this.run.size)) this.#show(placed);
      else this.#showAs(actual, placed);
      before = placed[placed.length - 1];
      if (hasFlag) this.#showLeftToRightMark(before, before.glyph.width);
    }
  }

  /**
   * Readers would turn a whole word's ActualText round. So a letter stands for its whole cluster. Its
   * marks come last and are silent: among the letters, their offsets would be taken for gaps.
   */
  rightToLeft(clusters: readonly Cluster[]): void {
    const { face, ids } = this.run;
    const marks: number[] = [];
    const spelled = clusters.map((cluster) => {
      const indices = inkedGlyphs(this.run, cluster);
      const letters = indices.filter((index) => face.advance(ids[index]) > 0);
      if (letters.length > 0)
        for (const index of indices) if (face.advance(ids[index]) <= 0) marks.push(index);
      const placed = this.#spell(
        letters.length > 0 ? letters : indices,
        inPageOrder(cluster.shown),
      );
      return { placed, read: inPageOrder(cluster.actual) };
    });
    // PDF.js turns round what lies between two ActualTexts, and a kashida would put one inside each word.
    if (clusters.some(({ hasKashida }) => hasKashida)) {
      this.#showAs(
        spelled.map(({ read }) => read).join(''),
        spelled.flatMap(({ placed }) => placed),
      );
    } else {
      for (const { placed, read } of spelled) {
        if (placed.length === 1 && spells(placed, read)) this.#show(placed);
        else this.#showAs(read, placed);
      }
    }
    if (marks.length > 0) this.#showAs(SILENT, this.#spell(marks, ''));
  }

  /** The run's glyphs at these indices, with meanings that add up to `text`. */
  #spell(indices: readonly number[], text: string): Placed[] {
    const { ids, xs, ys, orientation } = this.run;
    const texts = share(INVISIBLE.test(text) ? ' ' : text, indices.length);
    return indices.map((index, at) => ({
      glyph: this.face[orientation === 'upright' ? 'upright' : 'glyph'](ids[index], texts[at]),
      x: xs[index],
      y: ys[index],
    }));
  }

  #show(placed: readonly Placed[]): void {
    for (const { glyph, x, y } of placed) this.object.show(glyph, x, y);
  }

  #showAs(text: string, placed: readonly Placed[]): void {
    this.object.readAs(text, () => this.#show(placed));
  }

  /**
   * Poppler turns a flag's two letters round, into another country's, unless they stand between these marks. Each
   * is a blank glyph: PDFium loses a flag in ActualText, and PDF.js one whose meaning ends in a mark.
   */
  #showLeftToRightMark({ x, y }: Placed, thousandths: number): void {
    this.object.show(
      this.face.composite([], 0, '\u200e'),
      x + (thousandths * this.run.size) / 1000,
      y,
    );
  }

  /** PDFium passes over a lone blank glyph, and takes the mark to fill the gap. Two a hair apart it reads. */
  #showSpaceAfterMark(space: Placed): void {
    this.#showAs(' ', [space, { ...space, x: space.x + this.run.size / 100 }]);
  }
}

function showAlongX(run: GlyphRun, clusters: readonly Cluster[], face: EmbeddedFace): string {
  const object = new TextObject(run);
  const writer = new RunWriter(object, run, face);
  if (run.direction === 'ltr') writer.leftToRight(clusters);
  else if (climbs(run, face)) showCascade(object, run, clusters, face);
  else writer.rightToLeft(clusters);
  return object.end();
}

/** The operators that show a run. */
export function showRun(run: GlyphRun, clusters: readonly Cluster[], face: EmbeddedFace): string {
  return run.orientation
    ? `${QUARTER_TURN} ${showAlongX(turned(run), clusters, face)}`
    : showAlongX(run, clusters, face);
}

/** The operators that draw ruby or a leader. As text, even silent text, MuPDF would copy it between the lines. */
export function stampRun(run: GlyphRun, face: EmbeddedFace): string {
  const { ids, xs, ys, size, orientation } = run;
  const scale = size / run.face.unitsPerEm;
  const turn = orientation === 'sideways' ? [0, scale, scale, 0] : [scale, 0, 0, -scale];
  return ids.map((id, at) => face.stamp(id, [...turn, xs[at], ys[at]])).join('\n');
}
