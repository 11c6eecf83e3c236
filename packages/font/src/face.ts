import type { Direction, Span } from '@layout/core';
import type * as HarfBuzz from 'harfbuzzjs';

/** What applies to every font of a fallback list. */
export interface FaceSettings {
  features: Record<string, number | boolean>;
  variations: Record<string, number>;
  language: string | undefined;
}

/** Glyphs from left to right, in font units. */
export interface Shaped {
  /** `codepoint` is the glyph's number, and `cluster` the offset of its first character. */
  glyphs: HarfBuzz.GlyphInfo[];
  positions: HarfBuzz.GlyphPosition[];
}

/** HarfBuzz looks five code points to each side of a piece, to see how its ends join. */
const CONTEXT_UNITS = 10;
/** What HarfBuzz hides: the ignorables, but for the Hangul fillers, which are letters. */
export const INVISIBLE = /(?!\p{Letter})\p{Default_Ignorable_Code_Point}/u;
/** The Ogham space is a stroke, and needs its own glyph. */
const SPACE = /(?!\u1680)\p{Space_Separator}/u;

/** One font of a file, with no size. All use of HarfBuzz's objects is here. */
export class Face {
  readonly unitsPerEm: number;
  readonly #harfbuzz: typeof HarfBuzz;
  readonly #font: HarfBuzz.Font;
  readonly #buffer: HarfBuzz.Buffer;
  readonly #features: HarfBuzz.Feature[];
  readonly #language: string | undefined;
  readonly #drawable = new Map<string, boolean>();

  constructor(harfbuzz: typeof HarfBuzz, bytes: Uint8Array, index: number, settings: FaceSettings) {
    const face = new harfbuzz.Face(new harfbuzz.Blob(bytes), index);
    this.unitsPerEm = face.upem;
    this.#harfbuzz = harfbuzz;
    this.#font = new harfbuzz.Font(face);
    this.#font.setVariations(
      Object.entries(settings.variations).map(([tag, value]) => new harfbuzz.Variation(tag, value)),
    );
    this.#buffer = new harfbuzz.Buffer();
    this.#features = Object.entries(settings.features).map(
      ([tag, value]) => new harfbuzz.Feature(tag, Number(value)),
    );
    this.#language = settings.language;
  }

  get extents(): HarfBuzz.FontExtents {
    return this.#font.hExtents();
  }

  /** Whether shaping one code point gives something other than the missing-glyph box. */
  canDraw(character: string): boolean {
    let drawable = this.#drawable.get(character);
    if (drawable === undefined) {
      // HarfBuzz hides ignorables, makes any space from U+0020, and builds letters from parts.
      const parts = SPACE.test(character)
        ? ' '
        : character.replace('\u2011', '\u2010').normalize('NFD');
      drawable = INVISIBLE.test(character) || this.#maps(character) || this.#maps(parts);
      this.#drawable.set(character, drawable);
    }
    return drawable;
  }

  #maps(characters: string): boolean {
    return [...characters].every((one) => this.#font.nominalGlyph(one.codePointAt(0) ?? 0));
  }

  /** Shapes a piece of one script. Without a direction, it takes the script's. */
  shape(text: string, { start, end }: Span, direction: Direction | undefined): Shaped {
    const harfbuzz = this.#harfbuzz;
    const buffer = this.#buffer;
    const from = Math.max(0, start - CONTEXT_UNITS);
    buffer.clearContents();
    buffer.addText(text.slice(from, end + CONTEXT_UNITS), start - from, end - start);
    if (direction) buffer.setDirection(harfbuzz.Direction[direction === 'rtl' ? 'RTL' : 'LTR']);
    if (this.#language) buffer.setLanguage(this.#language);
    buffer.guessSegmentProperties();
    harfbuzz.shape(this.#font, buffer, this.#features);
    const glyphs = buffer.getGlyphInfos();
    for (const glyph of glyphs) glyph.cluster += from;
    return { glyphs, positions: buffer.getGlyphPositions() };
  }

  /** A glyph's outline, in font units with y upwards. */
  commands(glyph: number): HarfBuzz.SvgPathCommand[] {
    return this.#font.glyphToJson(glyph);
  }
}
