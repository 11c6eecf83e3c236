import { checkOptions, invalid } from '@layout/core';

/** Options of {@link loadFont}. They apply to every font in the list. */
export interface FontOptions {
  /** The em size, in the unit that you lay out in. The default is 16. */
  size?: number;
  /**
   * From 1 to 1000, as in CSS: 400 is regular and 700 bold. With this or `italic`, each family in the
   * list offers the files that match best. With neither, the files are tried in order.
   */
  weight?: number;
  /** Whether to use italics. A family that has none is slanted. */
  italic?: boolean;
  /** OpenType features to turn on or off, such as `{ liga: false, smcp: true }`. */
  features?: Record<string, number | boolean>;
  /** The axes of a variable font, such as `{ wdth: 75 }`. They overrule what `size`, `weight` and `italic` set. */
  variations?: Record<string, number>;
  /** A BCP 47 tag, for fonts whose letter forms depend on the language. */
  language?: string;
}

export type FontSettings = FontOptions &
  Required<Pick<FontOptions, 'size' | 'features' | 'variations'>>;

export const DEFAULT_SETTINGS: FontSettings = { size: 16, features: {}, variations: {} };

/** Checks options, and lays them over `base`. Features and axes that they don't name stay. */
export function readSettings(options: FontOptions, base: FontSettings): FontSettings {
  checkOptions(options);
  const { size = base.size, features = {}, variations = {}, language = base.language } = options;
  if (!Number.isFinite(size) || size <= 0) {
    throw invalid(`size must be a number above 0, got ${String(size)}`);
  }
  const { weight = base.weight, italic = base.italic } = options;
  if (weight !== undefined && !(typeof weight === 'number' && weight >= 1 && weight <= 1000)) {
    throw invalid(`weight must be a number from 1 to 1000, got ${String(weight)}`);
  }
  if (italic !== undefined && typeof italic !== 'boolean')
    throw invalid('italic must be true or false');
  for (const [name, values] of Object.entries({ features, variations })) {
    checkOptions(values, name);
    for (const [tag, value] of Object.entries(values)) {
      if (!/^[ -~]{4}$/.test(tag) || !(typeof value === 'boolean' || Number.isFinite(value))) {
        throw invalid(`${name} must map four-letter tags to numbers; see ${JSON.stringify(tag)}`);
      }
    }
  }
  if (language !== undefined && (typeof language !== 'string' || !/^[\w-]+$/.test(language))) {
    throw invalid('language must be a BCP 47 tag, such as sr-Cyrl');
  }
  return {
    size,
    weight,
    italic,
    features: { ...base.features, ...features },
    variations: { ...base.variations, ...variations },
    language,
  };
}
