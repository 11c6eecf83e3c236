import { eastAsianWidthType } from 'get-east-asian-width';
import { classifyCodePoints } from '../classify.js';
import { tableSource } from '../pack.js';
import { graphemeRules, loadGraphemeClassifier } from '../rules/grapheme.js';
import { compile } from '../segmentation/compile.js';
import { loadProperty, loadSet } from '../ucd.js';

/** Bits of a class's traits, above two bits for its width in cells. */
const AMBIGUOUS = 4;
const EMOJI_BASE = 8;
const EMOJI_TAIL = 16;

const VARIATION_SELECTOR_16 = 0xfe0f;
const KEYCAP = 0x20e3;

async function loadTraits(): Promise<(codePoint: number) => number> {
  const lineBreak = await loadProperty('Line_Break');
  const zeroWidth = await Promise.all(
    ['Nonspacing_Mark', 'Enclosing_Mark', 'Format', 'Control'].map((value) =>
      loadSet('General_Category', value),
    ),
  );
  const [isEmoji, isPictographic, isModifier, isRegional] = await Promise.all(
    ['Emoji', 'Extended_Pictographic', 'Emoji_Modifier', 'Regional_Indicator'].map((value) =>
      loadSet('Binary_Property', value),
    ),
  );

  function width(codePoint: number): number {
    const isLateJamo = ['JV', 'JT'].includes(lineBreak(codePoint) ?? '');
    if (isLateJamo || zeroWidth.some((has) => has(codePoint))) return 0;
    const type = eastAsianWidthType(codePoint);
    if (type === 'wide' || type === 'fullwidth') return 2;
    return type === 'ambiguous' ? 1 | AMBIGUOUS : 1;
  }

  return (codePoint) => {
    const isBase = (isEmoji(codePoint) || isPictographic(codePoint)) && !isModifier(codePoint);
    const isTail =
      [isPictographic, isModifier, isRegional].some((has) => has(codePoint)) ||
      [VARIATION_SELECTOR_16, KEYCAP].includes(codePoint);
    return width(codePoint) | (isBase ? EMOJI_BASE : 0) | (isTail ? EMOJI_TAIL : 0);
  };
}

export async function generate(): Promise<Record<string, string>> {
  const classify = await loadGraphemeClassifier();
  const traitsOf = await loadTraits();
  const { classes, samples } = classifyCodePoints((codePoint) =>
    [...classify(codePoint), traitsOf(codePoint)].join(),
  );
  const rows = compile(graphemeRules, samples.map(classify));
  // These rules never look ahead, so an action is one bit and the end of the text needs no column.
  const cells = rows.flatMap((row) => row.slice(0, -1));
  const transitions = cells.map(({ next, action }) => next * 2 + action);

  const source = `import { unpackTable } from '@layout/core';

export const CLASSES = ${samples.length};

/** Traits: the width in cells, and whether East Asian terminals make it 2. */
export const WIDTH = 3;
export const AMBIGUOUS = ${AMBIGUOUS};
/** Traits: a cluster that starts with a base and has a tail later on is an emoji. */
export const EMOJI_BASE = ${EMOJI_BASE};
export const EMOJI_TAIL = ${EMOJI_TAIL};

${[
  tableSource('unpackClasses', 'The class of each code point.', classes),
  tableSource('unpackTraits', 'The traits of each class.', samples.map(traitsOf)),
  tableSource(
    'unpackTransitions',
    'For each state and class: twice the next state, plus 1 if a new cluster starts.',
    transitions,
  ),
].join('\n')}`;
  return { 'packages/grapheme/src/tables.generated.ts': source };
}
