// Keeps URLs, e-mail addresses, paths and flags whole. Every pattern here is bounded or has a single
// loop, and the search never goes back, so near-URLs cost linear time.
import { Break, type Marks, Trait } from './marks.js';

/** What every address has and plain prose seldom does. */
const HINT = /[.:@/\\]\S|-[-a-z]/gi;

/** A character of a scheme, a host, a mailbox or a flag's name, in any script that has spaces. */
const NAME_CHARACTER = /[\w.+%'\-\u00c0-\u0dff\u1e00-\u1fff]/;
const NAME = /[\w.+%'\-\u00c0-\u0dff\u1e00-\u1fff]*/y;

const FLAG = /--\w|-[a-z]/iy;
const SCHEME = /[a-z][a-z\d+.-]{0,31}:\/\/|(?:mailto|tel|urn|doi|data):\S/iy;
const LOCAL_HOST = /(?:localhost|\d{1,3}(?:\.\d{1,3}){3})[:/]/y;
/** A path has a root, such as `/` or `../`, or else goes on past its second step. */
const ROOT = /[.~]{0,2}\/(?=[\w.])/y;
const STEPS = /[\w.:\-\u00c0-\u0dff]{1,64}[/\\][^\s,]{1,64}?(?:[/\\]|\.\w)/y;
/** File names match too, and do no harm. */
const DOMAIN = /^.*[^.]\.(?:xn--\w+|[a-z]{2,24}|рф)(?!\w)/i;
const LONGEST_NAME = 253;

/** The rest of a URL goes up to a space, a quotation mark, an em dash, or text that has no spaces. */
const PATH = /[^\s"<>«»\u0e00-\u109f\u1780-\u17ff\u200b\u2014-\u2026\u2e80-\uffff]*/y;
/** Such text, and emoji, are part of it only where they begin a step of the path. */
const UNSPACED_STEP = /(?<=[/=#_])[\u0e00-\u109f\u1780-\u17ff\u3041-\udfff]+/y;

/** Where a sticky pattern's match at `start` ends, or `start` if there is none. */
function skip(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

function skipPath(text: string, start: number): number {
  for (;;) {
    const end = skip(UNSPACED_STEP, text, skip(PATH, text, start));
    if (end === start) return end;
    start = end;
  }
}

/** Where the address ends whose first name runs from `start` to `nameEnd`; `start` if it is none. */
function addressEnd(text: string, start: number, nameEnd: number): number {
  if (
    [FLAG, SCHEME, LOCAL_HOST, ROOT, STEPS].some((pattern) => skip(pattern, text, start) > start)
  ) {
    return skipPath(text, start);
  }
  let host = start;
  let hostEnd = nameEnd;
  if (text[nameEnd] === '@' && nameEnd > start) hostEnd = skip(NAME, text, (host = nameEnd + 1));
  const domain = hostEnd - host <= LONGEST_NAME && DOMAIN.exec(text.slice(host, hostEnd));
  if (!domain) return start;
  const end = host + domain[0].length;
  return /[/:?#]/.test(text.charAt(end)) ? skipPath(text, end) : end;
}

function protect(text: string, start: number, end: number, { breaks, traits }: Marks): void {
  const rootEnd = skip(ROOT, text, start);
  for (let offset = start + 1; offset < end; offset++) {
    if (traits[offset] & Trait.InCluster) continue;
    const before = text[offset - 1];
    const mayBreak = breaks[offset] && (breaks[offset] !== Break.Discretionary || before === '-');
    // A slash that starts a path, as in `--root=/usr`, never ends a line.
    const endsStep = offset > rootEnd && text[offset - 2] !== '=';
    if (before !== '/' || text[offset] === '/')
      breaks[offset] = mayBreak ? Break.LastResort : Break.None;
    else breaks[offset] = endsStep ? Break.AfterSlash : Break.None;
  }
  // LB13 and LB15d allow no break before a slash or a stop, even after a space.
  if (start < end && text[start - 1] === ' ' && !traits[start]) breaks[start] = Break.Free;
}

/** Turns the breaks inside each address into last resorts, and removes its hyphenation points. */
export function protectAddresses(text: string, marks: Marks): void {
  for (let done = 0; ;) {
    HINT.lastIndex = done;
    if (!HINT.test(text)) return;
    const hint = HINT.lastIndex - 2;
    let start = hint;
    while (start > done && NAME_CHARACTER.test(text[start - 1])) start--;
    while (skip(ROOT, text, start) === start && /[.']/.test(text[start])) start++;
    const nameEnd = skip(NAME, text, start);
    const end = addressEnd(text, start, nameEnd);
    protect(text, start, end, marks);
    done = Math.max(end, nameEnd, hint + 1);
  }
}
