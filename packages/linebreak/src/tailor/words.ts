// UAX #14 allows breaks in `C++`, `km/h` and `src/main.ts`, and on both sides of any dash
// (https://www.unicode.org/reports/tr14/#SY, #PR and #B2). No reader expects those, so they become
// last resorts. Each search here reads a unit a bounded number of times.
import { Break, type Marks, Trait } from './marks.js';

/** What a word is made of, in the scripts that put spaces between words. */
const WORD_UNIT = /[^\s\xad\u0e00-\u109f\u1780-\u17ff\u2000-\u206f\u2e80-\uffff]/;
/** What may stand between a space and a word, or between a word and a space. */
const AROUND = String.raw`["'()[\]{}«»\u2018-\u201f‹›¿¡]{0,4}`;
const DASHES = /[\u2012-\u2015\u2e3a\u2e3b]+/g;
const SLASH_OR_DASH = /[/\\\u2012-\u2015\u2e3a\u2e3b]/;
const SPACE_BEFORE = /* @__PURE__ */ new RegExp(`(?<=(?:^|\\s)${AROUND})`, 'y');
const SPACE_AFTER = /* @__PURE__ */ new RegExp(`${AROUND}[,.;:!?]?${AROUND}(?:\\s|$)`, 'y');

/** What starts a path: its root, such as `/` or `../`, or a first step with more to come. */
const PATH = /^(?:[.~]{0,2}\/[^/]|.*[/\\].*(?:[/\\]|\.\w))/;
const PATH_UNIT = /[\w.~@+%:/\\\-\xc0-\u0dff\u10a0-\u177f\u1800-\u1fff]/;
/** Text without spaces is part of a path only as a whole step, or as a name with an extension. */
const UNSPACED_STEP = /(?<=[/\\])[\u0e00-\u109f\u3041-\ud7a3]{1,32}(?=[/\\]|\.\w)/y;
const ROOT = /(?<![\w.~/:)\]\xc0-\u0dff\u1e00-\u1fff])[.~]{0,2}\//y;
/** Only this much of a word is looked at, to tell whether it is a path. */
const PATH_START = 256;

const matchesAt = (pattern: RegExp, text: string, offset: number): boolean => {
  pattern.lastIndex = offset;
  return pattern.test(text);
};

function demote({ breaks }: Marks, offset: number): void {
  if (breaks[offset] === Break.Free) breaks[offset] = Break.LastResort;
}

/** Turns the breaks inside a URL or a path into last resorts, and removes its hyphenation points. */
export function protect(text: string, start: number, end: number, { breaks, traits }: Marks): void {
  for (let offset = start + 1; offset < end; offset++) {
    if (traits[offset] & Trait.InCluster) continue;
    const before = text[offset - 1];
    const mayBreak = breaks[offset] === Break.Free || (breaks[offset] && before === '-');
    if (before === '/' && text[offset] !== '/') breaks[offset] = Break.AfterSlash;
    else if (breaks[offset] !== Break.LastResort)
      breaks[offset] = mayBreak ? Break.LastResort : Break.None;
  }
}

function protectPaths(text: string, marks: Marks): void {
  const { breaks, traits } = marks;
  const slashes = /[/\\]/g;
  for (let done = 0; slashes.test(text); slashes.lastIndex = done) {
    let start = slashes.lastIndex - 1;
    while (start > done && PATH_UNIT.test(text[start - 1])) start--;
    // A slash that touches such text may be prose's own, and then starts no step.
    const isInProse = start === slashes.lastIndex - 1 && /\S/.test(text.charAt(start - 1));
    for (done = slashes.lastIndex; ; done++) {
      if (!isInProse && matchesAt(UNSPACED_STEP, text, done)) done = UNSPACED_STEP.lastIndex;
      if (!PATH_UNIT.test(text.charAt(done))) break;
    }
    if (!PATH.test(text.slice(start, Math.min(done, start + PATH_START)))) continue;
    protect(text, start, done, marks);
    // LB13 and LB15d allow no break before a slash or a stop, even after a space.
    if (text[start - 1] === ' ' && !(traits[start] & Trait.InCluster)) breaks[start] = Break.Free;
    if (matchesAt(ROOT, text, start) && ROOT.lastIndex < done) breaks[ROOT.lastIndex] = Break.None;
  }
}

/** A dash with a space on one side only stays with the word on its other side. */
function protectDashes(text: string, marks: Marks): void {
  for (DASHES.lastIndex = 0; ;) {
    const dash = DASHES.exec(text);
    if (!dash) return;
    const opens = matchesAt(SPACE_BEFORE, text, dash.index);
    const closes = matchesAt(SPACE_AFTER, text, DASHES.lastIndex);
    if (opens === closes) continue;
    const beside = opens ? text[DASHES.lastIndex] : text[dash.index - 1];
    if (beside !== '\u200b') demote(marks, opens ? DASHES.lastIndex : dash.index);
  }
}

/** Whether an opportunity comes after a sign, such as `/` or `+`, and inside a word. */
export function followsSign(text: string, offset: number): boolean {
  const before = String.prototype.charCodeAt.call(text, offset - 1);
  return before > 0x20 && before < 0x7f && before !== 0x2d && WORD_UNIT.test(text.charAt(offset));
}

/** Keeps paths whole, and dashes with their words. */
export function protectWords(text: string, marks: Marks): void {
  if (!SLASH_OR_DASH.test(text)) return;
  protectPaths(text, marks);
  protectDashes(text, marks);
}
