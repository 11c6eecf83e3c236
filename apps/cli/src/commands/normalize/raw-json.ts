// Takes valid JSON apart without reading its values. To parse and write them again would round
// long numbers and put keys in another order.

/** One member of an object. */
export interface Member {
  name: string;
  /** The value as it was written. */
  value: string;
  /** Name and value as they were written. */
  whole: string;
}

/** The items of an array, or the members of an object, each as it was written. */
export function splitItems(json: string): string[] {
  const items = [];
  let start = 0;
  for (let at = 0, depth = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') {
      at = closingQuote(json, at);
    } else if (character === '{' || character === '[') {
      if (depth++ === 0) start = at + 1;
    } else if (
      character === ',' ? depth === 1 : (character === '}' || character === ']') && --depth === 0
    ) {
      items.push(json.slice(start, at).trim());
      start = at + 1;
    }
  }
  return items[0] === '' ? [] : items;
}

export function splitMembers(json: string): Member[] {
  return splitItems(json).map((whole) => {
    const nameEnd = closingQuote(whole, 0);
    const name = whole.slice(1, nameEnd);
    return {
      name: name.includes('\\') ? (JSON.parse(`"${name}"`) as string) : name,
      value: whole.slice(whole.indexOf(':', nameEnd) + 1).trimStart(),
      whole,
    };
  });
}

function closingQuote(json: string, opening: number): number {
  for (let quote = opening; ;) {
    quote = json.indexOf('"', quote + 1);
    let backslashes = 0;
    while (json[quote - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
}
