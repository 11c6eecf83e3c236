/** What the first bytes of a file say about its encoding. */
export interface Signature {
  encoding: string;
  /** The length of the byte-order mark, or 0 if the encoding is only a guess. */
  markLength: number;
}

/** UTF-32 comes first, since its little-endian mark starts with that of UTF-16. */
const MARKS = {
  'utf-32le': 'fffe0000',
  'utf-32be': '0000feff',
  'utf-8': 'efbbbf',
  'utf-16le': 'fffe',
  'utf-16be': 'feff',
};

/** In UTF-16, the high byte of Latin, Greek, Cyrillic, Hebrew and Arabic letters is at most this. */
const ALPHABET_PAGE = 6;

/** Whether more bytes could change the signature. A short line typed by hand must not wait. */
export function isUndecided(head: Buffer): boolean {
  const plain = head.length >= 2 && head.every((byte) => byte > ALPHABET_PAGE && byte < 0x80);
  return head.length < 4 && !plain;
}

export function findSignature(head: Buffer): Signature | undefined {
  const hex = head.toString('hex', 0, 4);
  for (const [encoding, mark] of Object.entries(MARKS)) {
    if (hex.startsWith(mark)) return { encoding, markLength: mark.length / 2 };
  }
  // Unmarked UTF-16 is often valid UTF-8, and would be misread without a word.
  const shape = Array.from(head.subarray(0, 4), (byte) => (byte > ALPHABET_PAGE ? 'x' : '0'));
  if (shape.join('') === 'x0x0') return { encoding: 'utf-16le', markLength: 0 };
  if (shape.join('') === '0x0x') return { encoding: 'utf-16be', markLength: 0 };
  return undefined;
}
