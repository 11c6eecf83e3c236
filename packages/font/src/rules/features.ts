// Which of a font's lookups HarfBuzz may apply.
import type { FontSettings } from '../options.js';
import { LayoutTable } from './layout-table.js';
import { LookupSummary, Positioning, Substitution } from './lookups.js';

type Features = FontSettings['features'];

/** What HarfBuzz turns on for all text from left to right (hb-ot-shape.cc). */
const DEFAULT_FEATURES = `rvrn ltra ltrm rand trak Harf HARF Buzz BUZZ abvm blwm ccmp locl mark mkmk
  rlig calt clig curs dist kern liga rclt`;
/** What it adds for fractions, from right to left, and in the shapers of single scripts. */
const OTHER_FEATURES = ` frac numr dnom rtla rtlm stch isol fina fin2 fin3 medi med2 init mset nukt akhn
  rphf rkrf pref blwf abvf half pstf vatu cjct pres abvs blws psts haln cfar ljmo vjmo tjmo`;
/** Apple's tables hold state machines, which are not read here. */
const AAT_TABLES = ['morx', 'mort', 'kerx', 'trak'];

const isListed = (tag: string, list: string): boolean => /^\w{4}$/.test(tag) && list.includes(tag);

/** Whether a feature is on in text that the default shaper sets from left to right, with no fraction. */
export function simpleFeatures(features: Features): (tag: string) => boolean {
  return (tag) => Boolean(features[tag] ?? isListed(tag, DEFAULT_FEATURES));
}

/** Whether a feature may be on in any text. Some shapers overrule the caller who turns one off. */
export function allFeatures(features: Features): (tag: string) => boolean {
  return (tag) => Boolean(features[tag]) || isListed(tag, DEFAULT_FEATURES + OTHER_FEATURES);
}

/** Whether GPOS kerns the font, in place of the old kern table. */
export function hasKernFeature(tables: ReadonlyMap<string, Uint8Array>): boolean {
  const gpos = tables.get('GPOS');
  try {
    const features =
      gpos && new LayoutTable(gpos, Positioning.Extension).features((tag) => tag === 'kern', true);
    return features?.some(({ tag }) => tag === 'kern') ?? false;
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

/** Gives nothing if the font has rules that cannot be read, or summed up. */
export function summarizeLookups(
  tables: ReadonlyMap<string, Uint8Array>,
  isOn: (tag: string) => boolean,
  hasLanguage: boolean,
): LookupSummary | undefined {
  const summary = new LookupSummary();
  const tags = new Set<string>();
  const open = (name: string, extensionType: number): [LayoutTable, number[]] => {
    const table = new LayoutTable(tables.get(name) as Uint8Array, extensionType);
    const used = table.features(isOn, hasLanguage);
    for (const { tag } of used) tags.add(tag);
    return [table, used.flatMap(({ lookups }) => lookups)];
  };
  try {
    if (tables.has('GSUB')) summary.addSubstitutions(...open('GSUB', Substitution.Extension));
    if (tables.has('GPOS')) summary.addPositionings(...open('GPOS', Positioning.Extension));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  // The old table splits a kern between both glyphs. Each random form depends on all before it.
  const usesOldKerning = tables.has('kern') && isOn('kern') && !hasKernFeature(tables);
  const isOpaque = usesOldKerning || tags.has('rand') || AAT_TABLES.some((tag) => tables.has(tag));
  return isOpaque ? undefined : summary;
}
