const FIRST_DIGIT = 35;
const BASE = 46;

const digit = (value: number): string => String.fromCharCode(FIRST_DIGIT + value);

/** Packs a table of numbers below 92 into the two strings that core's `unpackTable` reads. */
export function packTable(table: ArrayLike<number>): { values: string; lengths: string } {
  let values = '';
  let lengths = '';
  for (let start = 0, end = 0; start < table.length; start = end) {
    if (!(table[start] < 2 * BASE)) throw new Error(`cannot pack the value ${table[start]}`);
    while (end < table.length && table[end] === table[start]) end++;
    values += digit(table[start]);
    let length = end - start;
    for (; length >= BASE; length = Math.floor(length / BASE)) {
      lengths += digit(BASE + (length % BASE));
    }
    lengths += digit(length);
  }
  return { values, lengths };
}

/** Source code for a function called `name` that unpacks `table`. */
export function tableSource(name: string, comment: string, table: ArrayLike<number>): string {
  const { values, lengths } = packTable(table);
  return `/** ${comment} */
export function ${name}(): Uint8Array {
  return unpackTable(
    ${JSON.stringify(values)},
    ${JSON.stringify(lengths)},
    ${table.length},
  );
}
`;
}
