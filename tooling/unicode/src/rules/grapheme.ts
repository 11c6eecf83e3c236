// The rules of UAX #29 for extended grapheme clusters, Unicode 18.
import { parseRules } from '../segmentation/notation.js';
import type { Character, RuleSet } from '../segmentation/notation.js';
import { loadProperty, loadSet } from '../ucd.js';

const rules = parseRules(`
  GB1    sot ×    # The standard breaks here. We list only the ends of clusters.
  GB2    ÷ eot
  GB3    CR × LF
  GB4    (Control | CR | LF) ÷
  GB5    ÷ (Control | CR | LF)
  GB6    L × (L | V | LV | LVT)
  GB7    (LV | V) × (V | T)
  GB8    (LVT | T) × T
  GB9    × (Extend | ZWJ)
  GB9a   × SpacingMark
  GB9b   Prepend ×
  GB9c   InCB_Linker InCB_Extend* × InCB_Consonant
  GB11   Extended_Pictographic Extend* ZWJ × Extended_Pictographic
  GB12   sot (Regional_Indicator Regional_Indicator)* Regional_Indicator × Regional_Indicator
  GB13   [^Regional_Indicator] (Regional_Indicator Regional_Indicator)* Regional_Indicator × Regional_Indicator
  GB999  ÷
`);

export const graphemeRules: RuleSet = {
  early: rules,
  attaches: () => false,
  standIn: (character) => character,
  late: [],
};

export async function loadGraphemeClassifier(): Promise<(codePoint: number) => Character> {
  const clusterBreak = await loadProperty('Grapheme_Cluster_Break');
  const conjunctBreak = await loadProperty('Indic_Conjunct_Break');
  const isPictographic = await loadSet('Binary_Property', 'Extended_Pictographic');
  return (codePoint) =>
    new Set([
      clusterBreak(codePoint) ?? 'Other',
      `InCB_${conjunctBreak(codePoint) ?? 'None'}`,
      ...(isPictographic(codePoint) ? ['Extended_Pictographic'] : []),
    ]);
}
