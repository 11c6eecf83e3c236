// Takes valid JSON apart without reading its values. To parse and write them again would round
// long numbers and put keys in another order.

/** One member of an object, or one item of an array. */
export interface Member {
  /** Empty for an item of an array. */
  name: string;
  /** The value as it was written. */
  value: string;
  /** Name and value as they were written. */
  whole: string;
}

const { charCodeAt } = String.prototype;
const [QUOTE, BACKSLASH, COLON, COMMA, OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY] =
  Buffer.from('"\\:,{}[]');

/** The members of an object or an array, in order. */
export function splitMembers(json: string): Member[] {
  const members = [];
  let start = 0;
  let colon = -1;
  for (let at = 0, depth = 0; at < json.length; at++) {
    const code = charCodeAt.call(json, at);
    if (code === QUOTE) at = closingQuote(json, at);
    else if (code === OPEN_OBJECT || code === OPEN_ARRAY) {
      if (++depth === 1) start = at + 1;
    } else if (depth > 1) {
      if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) depth--;
    } else if (code === COLON) colon = at;
    else if (code === COMMA || code === CLOSE_OBJECT || code === CLOSE_ARRAY) {
      const whole = json.slice(start, at).trim();
      if (colon > start) {
        members.push({
          name: unquote(json.slice(start, colon).trim()),
          value: json.slice(colon + 1, at).trim(),
          whole,
        });
      } else if (whole !== '') members.push({ name: '', value: whole, whole });
      start = at + 1;
    }
  }
  return members;
}

function unquote(string: string): string {
  return string.includes('\\') ? (JSON.parse(string) as string) : string.slice(1, -1);
}

function closingQuote(json: string, opening: number): number {
  for (let quote = opening; ;) {
    quote = json.indexOf('"', quote + 1);
    let backslashes = 0;
    while (charCodeAt.call(json, quote - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
}
