// The structures that GSUB and GPOS share:
// https://learn.microsoft.com/typography/opentype/spec/chapter2
import { viewOf } from '../sfnt.js';

/** Offsets may overlap, so a small table can list glyphs without end. Real ones stay far below. */
const MAX_STEPS = 4_000_000;
const NO_REQUIRED_FEATURE = 0xffff;

/** A feature, with the indices of its lookups. */
export interface Feature {
  tag: string;
  lookups: number[];
}

/** One subtable of a lookup, with that lookup's position and flags. */
export interface Subtable {
  type: number;
  lookup: number;
  flags: number;
  at: number;
}

/** Reads a GSUB or a GPOS table. Whatever cannot be read throws a `RangeError`. */
export class LayoutTable {
  readonly #view: DataView;
  readonly #coverages = new Map<number, number[]>();
  readonly #classes = new Map<number, number[][]>();
  #steps = 0;

  constructor(
    bytes: Uint8Array,
    private readonly extensionType: number,
  ) {
    this.#view = viewOf(bytes);
    if (this.uint16(0) !== 1) throw new RangeError('unknown version');
  }

  /** Counts work towards the limit. */
  spend(steps: number): void {
    if ((this.#steps += steps) > MAX_STEPS) throw new RangeError('too many rules');
  }

  uint16(at: number): number {
    this.spend(1);
    return this.#view.getUint16(at);
  }

  /** The first number of each of `count` records of `size` bytes. */
  numbers(at: number, count: number, size = 2): number[] {
    const numbers: number[] = [];
    for (let index = 0; index < count; index++) numbers.push(this.uint16(at + index * size));
    return numbers;
  }

  /** A count, and then as many numbers. */
  list(at: number): number[] {
    return this.numbers(at + 2, this.uint16(at));
  }

  /** Where the offset in a field of the table at `base` leads, or 0 if it is null. */
  follow(base: number, field: number): number {
    const offset = this.uint16(base + field);
    return offset && base + offset;
  }

  /** The same for a list of offsets. */
  followAll(base: number, field: number): number[] {
    return this.list(base + field).map((offset) => offset && base + offset);
  }

  /** The glyphs of a coverage table, each at its coverage index. One table gives one array. */
  coverage(at: number): number[] {
    let glyphs = this.#coverages.get(at);
    if (glyphs) return glyphs;
    glyphs = [];
    if (at && this.format(at, 2) === 1) glyphs = this.list(at + 2);
    else if (at) {
      for (const [first, last, index] of this.#ranges(at)) {
        if (index !== glyphs.length) throw new RangeError('coverage out of order');
        for (let glyph = first; glyph <= last; glyph++) glyphs.push(glyph);
      }
    }
    this.#coverages.set(at, glyphs);
    return glyphs;
  }

  /** The glyphs that a class definition lists, by class. */
  classes(at: number): (number[] | undefined)[] {
    const known = this.#classes.get(at);
    if (known) return known;
    const classes: number[][] = [];
    if (at && this.format(at, 2) === 1) {
      const first = this.uint16(at + 2);
      this.list(at + 4).forEach((value, index) => (classes[value] ??= []).push(first + index));
    } else if (at) {
      for (const [first, last, value] of this.#ranges(at)) {
        for (let glyph = first; glyph <= last; glyph++) (classes[value] ??= []).push(glyph);
      }
    }
    this.#classes.set(at, classes);
    return classes;
  }

  #ranges(table: number): number[][] {
    return Array.from({ length: this.uint16(table + 2) }, (_, index) => {
      const range = this.numbers(table + 4 + 6 * index, 3);
      this.spend(Math.max(0, range[1] - range[0]));
      return range;
    });
  }

  /** The format of the table at `at`, from 1 to `highest`. */
  format(at: number, highest: number): number {
    const format = this.uint16(at);
    if (format < 1 || format > highest) throw new RangeError('unknown format');
    return format;
  }

  /** The subtables of a lookup. An extension gives the one that it points to. */
  subtables(index: number): Subtable[] {
    const list = this.follow(0, 8);
    const lookup = list && index < this.uint16(list) && this.follow(list, 2 + 2 * index);
    if (!lookup) return [];
    const [type, flags] = this.numbers(lookup, 2);
    return this.followAll(lookup, 4)
      .filter(Boolean)
      .map((at) =>
        type === this.extensionType
          ? { type: this.uint16(at + 2), lookup, flags, at: at + this.#view.getUint32(at + 4) }
          : { type, lookup, flags, at },
      );
  }

  /** The records of a script, language or feature list, whose count is in a field of `base`. */
  #records(base: number, field: number): { tag: string; at: number }[] {
    return Array.from({ length: base && this.uint16(base + field) }, (_, index) => {
      const record = field + 2 + 6 * index;
      const [high, low] = this.numbers(base + record, 2);
      const tag = String.fromCharCode(high >> 8, high & 255, low >> 8, low & 255);
      return { tag, at: this.follow(base, record + 4) };
    });
  }

  #languageSystems(hasLanguage: boolean): number[] {
    return this.#records(this.follow(0, 4), 0)
      .flatMap(({ at: script }) => {
        const named = this.#records(script, 2).filter(({ tag }) => hasLanguage || tag === 'dflt');
        return [script && this.follow(script, 0), ...named.map(({ at }) => at)];
      })
      .filter(Boolean);
  }

  /** The feature tables that replace others at some settings of a variable font's axes. */
  #alternateFeatures(): { index: number; at: number }[] {
    const variations = this.uint16(2) > 0 ? this.#view.getUint32(10) : 0;
    const alternates = [];
    for (let record = 0; variations && record < this.#view.getUint32(variations + 4); record++) {
      const offset = this.#view.getUint32(variations + 12 + 8 * record);
      const table = variations + offset;
      this.spend(1);
      for (let each = 0; offset && each < this.uint16(table + 4); each++) {
        const field = table + 6 + 6 * each;
        alternates.push({ index: this.uint16(field), at: table + this.#view.getUint32(field + 2) });
      }
    }
    return alternates;
  }

  /**
   * The features that may apply, in any script and at any setting of the axes: those that are on,
   * and those that the font requires. With a language, those of every language count.
   */
  features(isOn: (tag: string) => boolean, hasLanguage: boolean): Feature[] {
    const all = this.#records(this.follow(0, 6), 0);
    const used = new Set<number>();
    for (const system of this.#languageSystems(hasLanguage)) {
      const required = this.uint16(system + 2);
      if (required !== NO_REQUIRED_FEATURE) used.add(required);
      for (const index of this.list(system + 4)) if (isOn(all[index]?.tag)) used.add(index);
    }
    // HarfBuzz looks for vertical forms even where no language system lists them.
    all.forEach(({ tag }, index) => tag === 'vert' && isOn(tag) && used.add(index));
    return [...all.map(({ at }, index) => ({ index, at })), ...this.#alternateFeatures()]
      .filter(({ index, at }) => at && used.has(index))
      .map(({ index, at }) => ({ tag: all[index]?.tag, lookups: this.list(at + 2) }));
  }
}
