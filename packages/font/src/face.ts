import type { ColorArt, ColorLayer, Face, GlyphBox, PathCommand, TypeMetrics } from '@layout/core';
import type * as HarfBuzz from './harfbuzz/index.js';
import { bitmapOf, colorArtOf, hasColorTables } from './color/color-glyphs.js';
import { flatten } from './color/composite.js';
import { describeFont } from './description.js';
import { oldKerningOf } from './fallbacks/index.js';
import type { StoredFont } from './files.js';
import { readMetrics } from './metrics.js';
import { skewBox, skewOutline, SYNTHETIC_SKEW } from './skew.js';
import { hasSymbolEncoding, spellingOf } from './spelling.js';
import { type Cell, readCell } from './vertical/vertical-metrics.js';

/** What HarfBuzz hides: the ignorables, but for the Hangul fillers, which are letters. */
export const INVISIBLE = /(?!\p{Letter})\p{Default_Ignorable_Code_Point}/u;
/** The Ogham space is a stroke, and needs its own glyph. */
const SPACE = /(?!\u1680)\p{Space_Separator}/u;
/** Spaces, controls, and the symbols that are meant to have no ink. */
export const BLANK =
  /[\p{White_Space}\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u;
/** These may have ink only together with their neighbours, as in a conjunct, a keycap or a flag. */
const COMPONENT = /[\p{Mark}\p{Emoji_Component}]/u;
/** A colour font may also be one of letters. One of emoji has some of these. */
const EMOJI = /\p{Emoji_Presentation}|\u20e3/u;
const ICON_NAME = /[\w-]/;
const SMALL_E = 0x65;
/** Where the maxp table has the number of glyphs. */
const GLYPH_COUNT = 4;
const FULL_NAME = 4;
const POSTSCRIPT_NAME = 6;
const MAX_REMEMBERED = 4096;

/** Emptied before each use. One serves all faces, since only a finalizer could free another. */
let trialBuffer: HarfBuzz.Buffer | undefined;

/** Gives what `find` does, and remembers a bounded number of its answers. */
function remembering<Value>(find: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => {
    if (!known.has(key)) {
      if (known.size >= MAX_REMEMBERED) known.clear();
      known.set(key, find(key));
    }
    return known.get(key) as Value;
  };
}

export class OpenTypeFace implements Face {
  readonly name: string;
  readonly index: number;
  readonly unitsPerEm: number;
  readonly metrics: TypeMetrics;
  readonly hasColor: boolean;
  readonly isEmojiFont: boolean;
  readonly isSymbolEncoded: boolean;
  readonly skew: number;
  readonly #stored: StoredFont;
  readonly #font: HarfBuzz.Font;
  #description: Face['description'] | undefined;
  #defaultFont: HarfBuzz.Font | undefined;
  #oldKerning: DataView[] | undefined;
  #characters: Map<number, string> | undefined;

  constructor(
    stored: StoredFont,
    readonly variations: Record<string, number>,
    isSlanted: boolean,
  ) {
    const { harfbuzz, face } = stored;
    this.#stored = stored;
    this.#font = new harfbuzz.Font(face, variations);
    this.name = face.getName(POSTSCRIPT_NAME, 'en') || face.getName(FULL_NAME, 'en');
    this.index = stored.index;
    this.unitsPerEm = face.upem;
    this.metrics = readMetrics(stored, this.#font);
    this.hasColor = hasColorTables(stored.tables);
    this.isEmojiFont = this.hasColor && this.#allCharacters().some((each) => EMOJI.test(each));
    this.isSymbolEncoded = hasSymbolEncoding(stored.tables.get('cmap') as Uint8Array);
    this.skew = isSlanted && !this.hasColor ? SYNTHETIC_SKEW : 0;
  }

  get description(): Face['description'] {
    if (this.#description) return this.#description;
    const { family, weight, width, italic } = describeFont(this.tables);
    const { wght = weight.min, wdth = width.min, ital = 0, slnt = 0 } = this.variations;
    const isSlanted = italic || ital > 0 || slnt !== 0 || this.skew > 0;
    return (this.#description = { family, weight: wght, italic: isSlanted, stretch: wdth });
  }

  get bytes(): Uint8Array {
    return this.#stored.bytes;
  }

  get tables(): ReadonlyMap<string, Uint8Array> {
    return this.#stored.tables;
  }

  /** The lists of pairs that kern it, if it has only the old kern table. */
  get oldKerning(): readonly DataView[] {
    return (this.#oldKerning ??= oldKerningOf(this));
  }

  /** Whether both are parts of one face, as a web font's files for each script are. */
  isSubsetWith({ name, skew }: OpenTypeFace): boolean {
    return name !== '' && name === this.name && skew === this.skew;
  }

  #allCharacters(): string[] {
    const codePoints = [...this.#stored.face.collectUnicodes()].filter((each) => each <= 0x10ffff);
    return codePoints.map((each) => String.fromCodePoint(each));
  }

  /** The glyph that the character map gives. */
  nominalGlyph(codePoint: number): number | undefined {
    return this.#font.nominalGlyph(codePoint);
  }

  /** The characters that the character map gives this glyph for. */
  charactersOf(glyph: number): string {
    if (!this.#characters) {
      this.#characters = new Map();
      for (const character of this.#allCharacters()) {
        const id = this.nominalGlyph(character.codePointAt(0) as number) ?? 0;
        this.#characters.set(id, (this.#characters.get(id) ?? '') + character);
      }
    }
    return this.#characters.get(glyph) ?? '';
  }

  /** A glyph's class in the GDEF table, or 0. */
  glyphClass(glyph: number): number {
    return this.#stored.face.getGlyphClass(glyph);
  }

  advance(glyph: number): number {
    return this.#font.glyphHAdvance(glyph);
  }

  /** The box around a glyph's outline as the file has it. Without ink, it is a point. */
  uprightBounds(glyph: number): GlyphBox {
    const extents = this.#font.glyphExtents(glyph);
    const { xBearing: left = 0, yBearing: top = 0, width = 0, height = 0 } = extents ?? {};
    return { left, top, right: left + width, bottom: top + height };
  }

  /** The top of a glyph's outline at the default setting of the axes, which the file's bearings are for. */
  defaultTop(glyph: number): number {
    this.#defaultFont ??= new this.#stored.harfbuzz.Font(this.#stored.face, {});
    return this.#defaultFont.glyphExtents(glyph)?.yBearing ?? 0;
  }

  /** The cell that our HarfBuzz gives every glyph from top to bottom. */
  get assumedCell(): Cell {
    return { height: this.unitsPerEm, top: this.#font.hExtents().ascender };
  }

  readonly cell = remembering((glyph) => readCell(this, glyph));

  readonly bounds = remembering((glyph): GlyphBox | undefined => {
    const bitmap = this.#bitmap(glyph);
    if (bitmap && !this.colorArt(glyph)) return bitmap.box;
    const box = this.uprightBounds(glyph);
    return box.left === box.right || box.top === box.bottom ? undefined : skewBox(box, this.skew);
  });

  readonly outline = remembering((glyph): PathCommand[] =>
    skewOutline(this.#font.glyphOutline(glyph), this.skew),
  );

  readonly colorArt = remembering((glyph): ColorArt | undefined => colorArtOf(this, glyph));

  layers(glyph: number): ColorLayer[] | undefined {
    const art = this.colorArt(glyph);
    return art && flatten(art);
  }

  readonly #bitmap = remembering((glyph) => bitmapOf(this, glyph));

  png(glyph: number): Uint8Array | undefined {
    return this.#bitmap(glyph)?.png;
  }

  pngOutline(glyph: number): readonly PathCommand[] | undefined {
    const bitmap = this.#bitmap(glyph);
    return bitmap && this.#stored.tracePng?.(bitmap.png, bitmap.box);
  }

  /** Whether drawing a glyph would show anything. One that the font has only as SVG would not. */
  hasInk(glyph: number): boolean {
    return (this.colorArt(glyph) ?? this.png(glyph) ?? this.outline(glyph)).length > 0;
  }

  /** Whether any glyph but the missing-glyph box has ink. None has in a font of monochrome bitmaps. */
  hasAnyInk(): boolean {
    const maxp = this.#stored.tables.get('maxp') as Uint8Array;
    const count = (maxp[GLYPH_COUNT] << 8) | maxp[GLYPH_COUNT + 1];
    for (let glyph = 1; glyph < count; glyph++) if (this.hasInk(glyph)) return true;
    return false;
  }

  /** Whether shaping may replace a character's empty glyph with one that has ink. */
  #mayGainInk(character: string): boolean {
    if (!this.#stored.tables.has('GSUB')) return false;
    if (COMPONENT.test(character)) return true;
    // An icon font has empty letters, and a ligature for each icon's name.
    const letter = ICON_NAME.test(character) && this.#font.nominalGlyph(SMALL_E);
    if (letter && !this.hasInk(letter)) return true;
    return this.glyphsOf(character).some((glyph) => this.hasInk(glyph));
  }

  /** What HarfBuzz makes of a short text by itself. */
  glyphsOf(text: string): number[] {
    const buffer = (trialBuffer ??= new this.#stored.harfbuzz.Buffer());
    buffer.clearContents();
    buffer.addText(text);
    buffer.guessSegmentProperties();
    this.shape(buffer);
    return buffer.getGlyphIds();
  }

  /** Whether shaping one code point gives neither the missing-glyph box nor a blank in its place. */
  readonly canDraw: (codePoint: number) => boolean = remembering((codePoint): boolean => {
    const character = String.fromCodePoint(codePoint);
    if (INVISIBLE.test(character)) return true;
    const glyph = this.#font.nominalGlyph(codePoint);
    if (glyph) return BLANK.test(character) || this.hasInk(glyph) || this.#mayGainInk(character);
    // HarfBuzz makes any space from U+0020.
    if (SPACE.test(character) && this.nominalGlyph(0x20)) return true;
    const spelling = spellingOf(this, character);
    if (spelling === undefined) return false;
    return BLANK.test(character) || this.hasInk(this.glyphsOf(spelling)[0]);
  });

  /** Whether the font names a glyph for a character with this variation selector. */
  hasVariant(codePoint: number, selector: number): boolean {
    return this.#font.variationGlyph(codePoint, selector) !== undefined;
  }

  shape(buffer: HarfBuzz.Buffer, features?: HarfBuzz.Features): void {
    buffer.shape(this.#font, features);
  }
}
