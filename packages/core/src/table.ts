const BASE = 47;

/**
 * Digits start at `a` and wrap around printable ASCII. The commonest are then letters, as in the
 * code around them, which gzip likes. The few above 94 come after ASCII.
 */
function digitAt(digits: string, index: number): number {
  const code = digits.charCodeAt(index);
  return code < 127 ? (code + 93) % 95 : code - 32;
}

/**
 * Unpacks a generated table of `size` bytes, by default one for each code point.
 *
 * The table is stored as runs. `values` has a character for each run. `lengths` has one less than
 * each length in base 47, low digit first, with 47 added to every digit but the last. The two
 * are kept apart because they compress better so.
 */
export function unpackTable(values: string, lengths: string, size = 0x110000): Uint8Array {
  const table = new Uint8Array(size);
  for (let run = 0, read = 0, start = 0; run < values.length; run++) {
    let end = start + 1;
    for (let weight = 1, digit = BASE; digit >= BASE; weight *= BASE) {
      digit = digitAt(lengths, read++);
      end += (digit % BASE) * weight;
    }
    const value = digitAt(values, run);
    // Unassigned planes are zero, and pages that are never written take no memory.
    if (value !== 0) table.fill(value, start, end);
    start = end;
  }
  return table;
}
