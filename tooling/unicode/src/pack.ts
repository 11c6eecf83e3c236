const BASE = 47;

const digit = (value: number): string =>
  String.fromCharCode(32 + (value < 95 ? (value + 65) % 95 : value));

/** Packs a table of bytes into the two strings that core's `unpackTable` reads. */
export function packTable(table: ArrayLike<number>): { values: string; lengths: string } {
  let values = '';
  let lengths = '';
  for (let start = 0, end = 0; start < table.length; start = end) {
    if (!(table[start] <= 0xff)) throw new Error(`cannot pack the value ${table[start]}`);
    while (end < table.length && table[end] === table[start]) end++;
    values += digit(table[start]);
    let length = end - start - 1;
    for (; length >= BASE; length = Math.floor(length / BASE)) {
      lengths += digit(BASE + (length % BASE));
    }
    lengths += digit(length);
  }
  return { values, lengths };
}

function asciiLiteral(text: string): string {
  return JSON.stringify(text).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Source code for a function called `name` that unpacks `table`. */
export function tableSource(name: string, comment: string, table: ArrayLike<number>): string {
  const { values, lengths } = packTable(table);
  return `/** ${comment} */
export function ${name}(): Uint8Array {
  return unpackTable(
    ${asciiLiteral(values)},
    ${asciiLiteral(lengths)},
    ${table.length},
  );
}
`;
}
