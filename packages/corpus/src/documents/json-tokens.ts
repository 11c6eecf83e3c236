// Finds where the parts of JSON end. The text must be valid: `JSON.parse` has read it first.

const BACKSLASH = 0x5c;

const { charCodeAt } = String.prototype;

/** The end of the string whose opening quote is at `start`. */
export function stringEnd(json: string, start: number): number {
  for (let quote = start; ;) {
    quote = json.indexOf('"', quote + 1);
    let backslashes = 0;
    while (charCodeAt.call(json, quote - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}
