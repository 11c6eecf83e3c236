// What white space collapses, what hangs at a line's end, and where lines must end:
// https://www.w3.org/TR/css-text-3/#white-space-processing
import { endsParagraph, HARD_BREAKS, isHardBreak } from '@layout/core';
import { Break, type Marks, Trait } from './marks.js';

const TRAITS: Record<string, number> = {
  '\t': Trait.Gap | Trait.Blank | Trait.Tab,
  '\xad': Trait.Gap | Trait.Blank | Trait.Hidden,
  '\xa0': Trait.Glue,
  // The ideographic space hangs, but neither collapses nor stretches.
  '\u3000': Trait.Gap,
};

/** Those, the hard breaks, and the dashes. */
const RARE = /* @__PURE__ */ new RegExp(`[\t\xad\xa0\u3000${HARD_BREAKS}\u2010-\u2014-]`, 'g');

/** A space in a cluster with something else is text. */
const isAlone = (traits: Uint8Array, offset: number): boolean =>
  !((traits[offset] | traits[offset + 1]) & Trait.InCluster);

/**
 * Gives the units their traits, and finds the hard lines. Returns whether any gap is more than a
 * single space. The searches are native, and so faster than a look at each unit.
 */
function markUnits(text: string, { traits, hardLines }: Marks): boolean {
  let hasOtherGaps = false;
  for (let offset = -1; (offset = text.indexOf(' ', offset + 1)) >= 0;) {
    if (isAlone(traits, offset)) traits[offset] = Trait.Gap | Trait.Blank | Trait.Glue;
    if (offset > 0 && traits[offset - 1] & Trait.Gap) hasOtherGaps = true;
  }
  let start = 0;
  let startsParagraph = true;
  for (RARE.lastIndex = 0; RARE.test(text);) {
    const offset = RARE.lastIndex - 1;
    if (isHardBreak(text.charCodeAt(offset))) {
      hardLines.push({ start, end: offset, startsParagraph });
      startsParagraph = endsParagraph(text.charCodeAt(offset));
      start = RARE.lastIndex += text.startsWith('\r\n', offset) ? 1 : 0;
    } else if (isAlone(traits, offset)) {
      traits[offset] = TRAITS[text[offset]] ?? Trait.Dash;
      if (traits[offset] & Trait.Gap) hasOtherGaps = true;
    }
  }
  hardLines.push({ start, end: text.length, startsParagraph });
  return hasOtherGaps;
}

/** Under `break-spaces` no space vanishes, and a line may break after each. */
function keepSpaces({ breaks, traits }: Marks, start: number, end: number): void {
  for (let offset = start; offset < end; offset++) {
    if (!(traits[offset] & Trait.Gap) || traits[offset] & Trait.Hidden) continue;
    traits[offset] &= ~Trait.Gap;
    breaks[offset + 1] = Break.Free;
  }
}

/** Shows each run of spaces and tabs in a gap as one space. */
function collapse({ traits }: Marks, start: number, end: number): void {
  for (let offset = start, followsSpace = false; offset < end; offset++) {
    if (!(traits[offset] & Trait.Blank)) followsSpace = false;
    else if (!(traits[offset] & Trait.Hidden)) {
      traits[offset] |= followsSpace ? Trait.Hidden : Trait.Glue;
      followsSpace = true;
    }
  }
}

/** Moves the breaks in a gap to its end. After nothing but soft hyphens, a break shows a hyphen. */
function gatherBreaks({ breaks, traits }: Marks, start: number, end: number, bare: boolean): void {
  // LB20a ties a soft hyphen to the word after it, but a space before it still breaks.
  let kind = Break.None;
  let isHyphen = !bare && !(traits[start - 1] & Trait.Blank);
  for (let offset = start; offset < end; offset++) {
    kind ||= breaks[offset];
    breaks[offset] = Break.None;
    if (!(traits[offset] & Trait.Hidden)) isHyphen = false;
  }
  kind = breaks[end] || kind;
  breaks[end] = isHyphen && kind === Break.Free ? Break.Discretionary : kind;
}

/** Finds the hard lines, and marks their white space. */
export function markWhitespace(text: string, marks: Marks, breaksAnywhere: boolean): void {
  const { breaks, traits, hardLines, whitespace } = marks;
  // UAX #14 puts the break after a single space in the right place already.
  const hasGapsToMark = markUnits(text, marks) || breaksAnywhere;
  for (const { start, end } of hardLines) {
    if (whitespace === 'break-spaces') keepSpaces(marks, start, end);
    // Indentation is kept as it is, and counts as part of the first word.
    let offset = start;
    while (traits[offset] & Trait.Gap) breaks[offset++] = Break.None;
    for (breaks[offset] = Break.None; hasGapsToMark && offset < end; offset++) {
      const gap = offset;
      while (traits[offset] & Trait.Gap) offset++;
      if (offset === gap) continue;
      gatherBreaks(marks, gap, offset, breaksAnywhere);
      if (whitespace === 'collapse') collapse(marks, gap, offset);
    }
    breaks[end] = Break.Hard;
  }
}
