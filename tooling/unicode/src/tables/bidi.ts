import { tableSource } from '../pack.js';
import { CODE_POINTS, loadProperty, UCD_PACKAGE } from '../ucd.js';

/** The short name of each Bidi_Class. L comes first, since zeros cost nothing to unpack. */
const SHORT_NAMES: Record<string, string> = {
  Left_To_Right: 'L',
  Right_To_Left: 'R',
  Arabic_Letter: 'AL',
  European_Number: 'EN',
  European_Separator: 'ES',
  European_Terminator: 'ET',
  Arabic_Number: 'AN',
  Common_Separator: 'CS',
  Nonspacing_Mark: 'NSM',
  Boundary_Neutral: 'BN',
  Paragraph_Separator: 'B',
  Segment_Separator: 'S',
  White_Space: 'WS',
  Other_Neutral: 'ON',
  Left_To_Right_Embedding: 'LRE',
  Left_To_Right_Override: 'LRO',
  Right_To_Left_Embedding: 'RLE',
  Right_To_Left_Override: 'RLO',
  Pop_Directional_Format: 'PDF',
  Left_To_Right_Isolate: 'LRI',
  Right_To_Left_Isolate: 'RLI',
  First_Strong_Isolate: 'FSI',
  Pop_Directional_Isolate: 'PDI',
};

const NAMES = Object.values(SHORT_NAMES);
const CLASSES = [...NAMES, 'OPEN', 'CLOSE'];

async function classTable(): Promise<Uint8Array> {
  const bidiClass = await loadProperty('Bidi_Class');
  const bracketType = await loadProperty('Bidi_Paired_Bracket_Type');
  return Uint8Array.from({ length: CODE_POINTS }, (_, codePoint) => {
    const name = SHORT_NAMES[bidiClass(codePoint) ?? 'Left_To_Right'];
    const bracket = bracketType(codePoint) ?? 'None';
    if (bracket === 'None') return CLASSES.indexOf(name);
    if (name !== 'ON' || codePoint > 0xffff) {
      throw new Error(`brackets.ts cannot pair U+${codePoint.toString(16)}`);
    }
    return CLASSES.indexOf(bracket.toUpperCase());
  });
}

async function mirrorSteps(): Promise<number[]> {
  const { default: glyphs } = (await import(`${UCD_PACKAGE}/Bidi_Mirroring_Glyph/index.mjs`)) as {
    default: Map<number, string>;
  };
  const steps: number[] = [];
  let previous = 0;
  for (const [codePoint, glyph] of [...glyphs].sort(([a], [b]) => a - b)) {
    const partner = glyph.codePointAt(0) ?? 0;
    if (glyphs.get(partner) !== String.fromCodePoint(codePoint)) {
      throw new Error(`the mirror of U+${codePoint.toString(16)} does not mirror back`);
    }
    if (partner < codePoint) continue;
    steps.push(codePoint - previous, partner - codePoint);
    previous = codePoint;
  }
  return steps;
}

export async function generate(): Promise<Record<string, string>> {
  return {
    'packages/bidi/src/classes.generated.ts': `
// Each Bidi_Class as a number. OPEN and CLOSE are the paired brackets, taken out of ON.
${CLASSES.map((name, number) => `export const ${name} = ${number};`).join('\n')}

/** The Bidi_Class that each number stands for. */
export const CLASS_NAMES = ${JSON.stringify([...NAMES, 'ON', 'ON'])} as const;
`,
    'packages/bidi/src/tables.generated.ts': `import { unpackTable } from '@layout/core';

${tableSource('unpackClasses', 'The class of each code point.', await classTable())}
/** Bidi_Mirroring_Glyph. For each pair: the step from the last pair, then from its low to its high. */
export const MIRROR_STEPS = ${JSON.stringify(await mirrorSteps())};
`,
  };
}
