// Finds where the parts of JSON end. The text must be valid: `JSON.parse` has read it first. A
// general scanner would decode each string and number again, which takes several times as long.

const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;

const { charCodeAt } = String.prototype;

/** The first offset from `start` on that is not white space. */
export function spaceEnd(json: string, start: number): number {
  let at = start;
  while (charCodeAt.call(json, at) <= SPACE) at++;
  return at;
}

/** The end of the string whose opening quote is at `start`. */
export function stringEnd(json: string, start: number): number {
  for (let quote = start; ;) {
    quote = json.indexOf('"', quote + 1);
    let backslashes = 0;
    while (charCodeAt.call(json, quote - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}

/**
 * The end of the value at `start`, which is a member of an object or of an array. `ends` keeps those of
 * the objects and arrays on the way by their starts, so that each level of a path need not scan them again.
 */
export function valueEnd(json: string, start: number, ends: Map<number, number>): number {
  const first = charCodeAt.call(json, start);
  if (first === QUOTE) return stringEnd(json, start);
  if (first === OPEN_BRACE || first === OPEN_BRACKET)
    return ends.get(start) ?? containerEnd(json, start, ends);
  let at = start;
  while (!endsLiteral(charCodeAt.call(json, at))) at++;
  return at;
}

function endsLiteral(unit: number): boolean {
  return unit === COMMA || unit === CLOSE_BRACE || unit === CLOSE_BRACKET || unit <= SPACE;
}

function containerEnd(json: string, start: number, ends: Map<number, number>): number {
  const open = [start];
  let at = start + 1;
  while (open.length > 0) {
    const unit = charCodeAt.call(json, at);
    if (unit === OPEN_BRACE || unit === OPEN_BRACKET) open.push(at);
    else if (unit === CLOSE_BRACE || unit === CLOSE_BRACKET) ends.set(open.pop() as number, at + 1);
    at = unit === QUOTE ? stringEnd(json, at) : at + 1;
  }
  return at;
}
