import { describeFont, type FontDescription, type Range } from './description.js';
import type { OpenTypeFace } from './face.js';
import { axesFor, clamp, hasItalic, matchStyle, type Style } from './families.js';
import type { StoredFont } from './files.js';
import { ItemShaper } from './item-shaper.js';
import type { FontSettings } from './options.js';
import { FontShaper } from './shaper.js';

const MAX_SHAPERS = 16;
const SMALL_E = 0x65;

/** A font that draws nothing must not give the others its spaces, metrics or missing-glyph box. */
function usable(faces: OpenTypeFace[]): OpenTypeFace[] {
  const inked = faces.length > 1 ? faces.filter((face) => face.hasAnyInk()) : faces;
  return inked.length > 0 ? inked : faces;
}

/**
 * Each subset of a web font repeats a few Latin characters, such as "A". Only the Latin subset can
 * kern those with their neighbours, so it goes before the others of its face.
 */
function withLatinFirst(faces: OpenTypeFace[]): OpenTypeFace[] {
  const sorted: OpenTypeFace[] = [];
  for (const face of faces) {
    let place = sorted.length;
    const goesBefore = (other: OpenTypeFace): boolean =>
      face.isSubsetWith(other) && face.canDraw(SMALL_E) && !other.canDraw(SMALL_E);
    while (place > 0 && goesBefore(sorted[place - 1])) place--;
    sorted.splice(place, 0, face);
  }
  return sorted;
}

const sortedEntries = (values: object): unknown[] => Object.entries(values).sort();

/** The files that were loaded together, and the shapers for the settings last used with them. */
export class FontList {
  readonly #files: { font: StoredFont; description: FontDescription }[];
  /** Outside these sizes, no file's opsz axis changes any more. */
  readonly #opticalSizes: Range | undefined;
  /** The one that was used longest ago comes first. */
  readonly #shapers = new Map<string, FontShaper>();

  constructor(fonts: readonly StoredFont[]) {
    this.#files = fonts.map((font) => ({ font, description: describeFont(font.tables) }));
    const ranges = this.#files.flatMap(({ description }) => description.axes.opsz ?? []);
    const ends = ranges.flatMap(({ min, max }) => [min, max]);
    if (ends.length > 0) this.#opticalSizes = { min: Math.min(...ends), max: Math.max(...ends) };
  }

  /** Shaping is in font units, so sizes share a shaper unless they differ in optical size. */
  shaperFor(settings: FontSettings): FontShaper {
    const { size, weight, italic, features, language } = settings;
    const opsz = this.#opticalSizes ? clamp(size, this.#opticalSizes) : 0;
    const variations = { opsz, ...settings.variations };
    const isMatched = weight !== undefined || italic !== undefined;
    const style = isMatched ? { weight: weight ?? 400, italic: italic ?? false } : undefined;
    const key = JSON.stringify([
      language,
      sortedEntries(features),
      style,
      sortedEntries(variations),
    ]);

    const shapers = this.#shapers;
    let shaper = shapers.get(key);
    if (!shaper) {
      const faces = this.#facesFor(style, variations);
      shaper = new FontShaper(faces, new ItemShaper(this.#files[0].font.harfbuzz, settings));
    }
    shapers.delete(key);
    shapers.set(key, shaper);
    if (shapers.size > MAX_SHAPERS) shapers.delete(shapers.keys().next().value as string);
    return shaper;
  }

  #facesFor(style: Style | undefined, variations: Record<string, number>): OpenTypeFace[] {
    const files = style ? matchStyle(this.#files, style) : this.#files;
    const faces = files.map(({ font, description }) => {
      const axes = { ...(style && axesFor(style, description)), ...variations };
      return font.file.faceOf(font, axes, Boolean(style?.italic) && !hasItalic(description));
    });
    return withLatinFirst(usable(faces));
  }
}
