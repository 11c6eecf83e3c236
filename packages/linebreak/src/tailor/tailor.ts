// Step 2: turns the opportunities of UAX #14 into the breaks that wrapping really takes.
import { protectAddresses } from './addresses.js';
import { markDictionaryWords } from './dictionary-words.js';
import { type HyphenatorAt, markHyphens } from './hyphens.js';
import { Break, type Marks, Trait, type Whitespace } from './marks.js';
import { markWhitespace } from './whitespace.js';
import { followsSign, protectDashes } from './words.js';

/** The options of this step, checked and with their defaults. */
interface Tailoring {
  whitespace: Whitespace;
  breaksAnywhere: boolean;
  onlySpaces: boolean;
  protectUrls: boolean;
  protectsWords: boolean;
  hyphenatorAt: HyphenatorAt | undefined;
  allowBreak: ((offset: number) => boolean) | undefined;
}

/** UAX #14 allows a few breaks inside a cluster, such as between a space and a mark. We don't. */
function markClusters(inside: Uint8Array, { breaks, traits }: Marks): void {
  for (let offset = 0; offset < inside.length; offset++) {
    if (!inside[offset]) continue;
    breaks[offset] = Break.None;
    traits[offset] = Trait.InCluster;
  }
}

function vetoBreaks({ breaks, hardLines }: Marks, allowBreak: (offset: number) => boolean): void {
  for (const { start, end } of hardLines) {
    for (let offset = start + 1; offset < end; offset++) {
      if (breaks[offset] && allowBreak(offset) === false) breaks[offset] = Break.None;
    }
  }
}

export function tailor(
  text: string,
  opportunities: number[],
  insideCluster: Uint8Array | undefined,
  tailoring: Tailoring,
): Marks {
  // Making a buffer takes as long as scanning a paragraph, so the two arrays share one.
  const size = text.length + 1;
  const buffer = new ArrayBuffer(2 * size);
  const marks: Marks = {
    text,
    whitespace: tailoring.whitespace,
    breaks: new Uint8Array(buffer, 0, size),
    traits: new Uint8Array(buffer, size, size),
    hardLines: [],
    respellings: undefined,
  };
  for (let index = 0; index < opportunities.length; index++) {
    const offset = opportunities[index];
    marks.breaks[offset] =
      tailoring.protectsWords && followsSign(text, offset) ? Break.LastResort : Break.Free;
  }
  if (insideCluster) {
    if (!tailoring.onlySpaces) markDictionaryWords(text, marks);
    markClusters(insideCluster, marks);
  }
  if (tailoring.hyphenatorAt) markHyphens(text, marks, tailoring.hyphenatorAt);
  if (tailoring.protectUrls) protectAddresses(text, marks);
  if (tailoring.protectsWords) protectDashes(text, marks);
  markWhitespace(text, marks, tailoring.breaksAnywhere);
  if (tailoring.allowBreak) vetoBreaks(marks, tailoring.allowBreak);
  return marks;
}
