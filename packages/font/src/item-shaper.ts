import type { Direction } from '@layout/core';
import type * as HarfBuzz from './harfbuzz/index.js';
import { type Plan, ShapingEngine } from './engine.js';
import { GlyphStore, writeRun } from './glyph-store.js';
import { type Item, MAX_ITEM_LENGTH } from './items.js';
import type { FontSettings } from './options.js';
import { PairTable } from './pair-table.js';
import { PhraseCache } from './phrase-cache.js';
import { Readings } from './rules/readings.js';
import { OF_A_SCRIPT } from './script.js';
import type { ShapedItem } from './shaped.js';
import { WordCache } from './word-cache.js';

const MAX_BYTES = 2 ** 24;
/** If it cannot be taken apart, such an item is remembered whole. Most edges of lines are this short. */
const SHORT_ITEM = 16;

/** What is remembered for one plan. */
interface Caches extends Plan {
  phrases: PhraseCache;
  /** What puts a text together from its parts, if the font's rules allow that. */
  parts: PairTable | WordCache | undefined;
}

/** Where an item's entries are gathered. Nothing in it outlasts a call. */
let scratch: Uint32Array | undefined;

/** The edge of the text, ASCII and digits join with nothing (ArabicShaping.txt). */
const NON_JOINING = /^[\p{ASCII}\p{Decimal_Number}]?$/u;

/** Whether an item's glyphs follow from its parts alone, so that the caches may serve. */
function standsAlone(text: string, { start, end, script }: Item, direction: Direction): boolean {
  // HarfBuzz would take the script from a mark, and use it for the whole item.
  if (!script) return !OF_A_SCRIPT.test(text.slice(start, end));
  // Against its script's direction, HarfBuzz decides by the whole item whether to reverse it.
  if (!script.code || script.direction !== direction) return false;
  if (!script.joins) return true;
  return NON_JOINING.test(text.charAt(start - 1)) && NON_JOINING.test(text.charAt(end));
}

/** A copy of the first entries, as small as their numbers allow. A prepared paragraph keeps it. */
function keep(entries: Uint32Array, length: number, store: GlyphStore): ArrayLike<number> {
  const kept = store.length <= 0x10000 ? new Uint16Array(length) : new Uint32Array(length);
  for (let unit = 0; unit < length; unit++) kept[unit] = entries[unit];
  return kept;
}

/** Shapes each item by the cheapest means that is exact, and owns all that is remembered for that. */
export class ItemShaper {
  readonly engine: ShapingEngine;
  readonly #readings: Readings;
  #store = new GlyphStore();
  #caches: Caches[] = [];

  constructor(harfbuzz: typeof HarfBuzz, settings: FontSettings) {
    this.engine = new ShapingEngine(harfbuzz, settings);
    this.#readings = new Readings(settings);
  }

  shape(text: string, item: Item, direction: Direction, isSpaced: boolean): ShapedItem {
    const { start, end, face, script, isUpright } = item;
    // Letters that join get no spacing, so they keep their forms.
    const plan = { face, script, direction, isSpaced: isSpaced && !script?.joins, isUpright };
    const entries = (scratch ??= new Uint32Array(MAX_ITEM_LENGTH));
    const isCached =
      standsAlone(text, item, direction) &&
      this.#writeCached(text.slice(start, end), plan, entries);
    const store = isCached ? this.#store : new GlyphStore();
    if (!isCached) {
      writeRun(entries, 0, end - start, store.add(this.engine.shape(text, item, plan)));
    }
    const kept = keep(entries, end - start, store);
    return { start, end, face, script, isUpright, store, entries: kept };
  }

  #writeCached(text: string, plan: Plan, entries: Uint32Array): boolean {
    this.#forgetIfFull();
    const { parts, phrases } = this.#cachesFor(plan);
    if (parts?.write(text, entries)) return true;
    if (text.length > SHORT_ITEM) return false;
    writeRun(entries, 0, text.length, phrases.entryOf(text));
    return true;
  }

  /** Texts that are shaped already keep the old store. */
  #forgetIfFull(): void {
    let bytes = this.#store.byteLength;
    for (const { phrases, parts } of this.#caches) {
      bytes += phrases.byteLength + (parts?.byteLength ?? 0);
    }
    if (bytes <= MAX_BYTES) return;
    this.#store = new GlyphStore();
    this.#caches = [];
  }

  #cachesFor(plan: Plan): Caches {
    const { face, script, direction, isSpaced, isUpright } = plan;
    for (const caches of this.#caches) {
      const isAlike =
        caches.face === face && caches.script === script && caches.isUpright === isUpright;
      if (isAlike && caches.direction === direction && caches.isSpaced === isSpaced) return caches;
    }
    const phrases = new PhraseCache(this.engine, plan, this.#store);
    const isSimple = direction === 'ltr' && (script?.isSimple ?? true);
    const characters = isSimple ? this.#readings.charactersFor(plan) : null;
    const pairs = characters && new PairTable(characters, phrases);
    // HarfBuzz turns round a text of no script that runs from right to left.
    const rules = !isSimple && script && this.#readings.spaceRulesFor(plan);
    const words = rules ? new WordCache(this.engine, plan, this.#store, rules) : undefined;
    const parts = pairs ?? words;
    const caches = { face, script, direction, isSpaced, isUpright, phrases, parts };
    this.#caches.push(caches);
    return caches;
  }
}
