import { isAscii, isUtf8, transcode } from 'node:buffer';
import { UsageError } from '../errors.js';

/**
 * Turns chunks of bytes into text. Bytes that mean nothing in the encoding become a lone
 * surrogate, which no valid input gives. The reader finds it, knows its line and column, and can
 * go on with the next line.
 */
export interface Decoder {
  decode(bytes: Buffer, last: boolean): string;
  /** False for as long as there is no need to search the text for lone surrogates. */
  suspect: boolean;
  /** Where the first bad byte is among those given, if the decoder can tell. */
  firstBadByte?: number;
}

const BAD_BYTES = '\udfff';
const NO_BYTES = Buffer.alloc(0);

/** The WHATWG name for an encoding's label: `latin1` gives `windows-1252`. */
export async function encodingName(label: string): Promise<string> {
  if (/^utf-?8$/i.test(label)) return 'utf-8';
  const { normalizeEncoding } = await import('@exodus/bytes/encoding.js');
  const name = normalizeEncoding(label);
  // "replacement" is the standard's way to say that an encoding must not be decoded.
  if (name !== null && name !== 'replacement') return name;
  throw new UsageError(
    `unknown --encoding '${label}'; use a WHATWG label such as utf-16le, windows-1252 or shift_jis`,
  );
}

export async function createDecoder(encoding: string): Promise<Decoder> {
  if (encoding === 'utf-8') return new Utf8Decoder();
  if (encoding.startsWith('utf-16')) return new Utf16Decoder(encoding === 'utf-16be');
  return legacyDecoder(encoding);
}

function sequenceLength(lead: number): number {
  return lead < 0xc0 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

/** The length of `bytes` without a last UTF-8 sequence that is cut short. */
function wholeSequencesEnd(bytes: Buffer): number {
  let lead = bytes.length - 1;
  while (lead > bytes.length - 3 && (bytes[lead] & 0xc0) === 0x80) lead--;
  return lead >= 0 && lead + sequenceLength(bytes[lead]) > bytes.length ? lead : bytes.length;
}

class Utf8Decoder implements Decoder {
  suspect = false;
  firstBadByte?: number;
  #held = NO_BYTES;
  #offset = 0;

  decode(chunk: Buffer, last: boolean): string {
    const bytes = this.#held.length > 0 ? Buffer.concat([this.#held, chunk]) : chunk;
    const end = last ? bytes.length : wholeSequencesEnd(bytes);
    this.#held = Buffer.from(bytes.subarray(end));
    const text = this.#decodeWhole(bytes.subarray(0, end));
    this.#offset += end;
    return text;
  }

  #decodeWhole(bytes: Buffer): string {
    if (isAscii(bytes)) return bytes.toString('latin1');
    // Four to six times as fast as `toString('utf8')`.
    if (isUtf8(bytes)) return transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
    this.suspect = true;
    let text = '';
    let start = 0;
    for (let at = 0; at < bytes.length;) {
      const length = sequenceLength(bytes[at]);
      if (bytes[at] < 0x80 || (length > 1 && isUtf8(bytes.subarray(at, at + length)))) {
        at += length;
      } else {
        this.firstBadByte ??= this.#offset + at;
        text += bytes.toString('utf8', start, at) + BAD_BYTES;
        start = ++at;
      }
    }
    return text + bytes.toString('utf8', start);
  }
}

class Utf16Decoder implements Decoder {
  /** Lone surrogates are the only fault that UTF-16 can have, and they pass straight through. */
  suspect = true;
  #held = NO_BYTES;
  #bigEndian: boolean;

  constructor(bigEndian: boolean) {
    this.#bigEndian = bigEndian;
  }

  decode(chunk: Buffer, last: boolean): string {
    const bytes = Buffer.concat([this.#held, chunk]);
    let end = bytes.length & ~1;
    const endsInLeadSurrogate = (bytes[end - (this.#bigEndian ? 2 : 1)] & 0xfc) === 0xd8;
    if (endsInLeadSurrogate) end -= 2;
    this.#held = bytes.subarray(end);
    const units = bytes.subarray(0, end);
    const text = (this.#bigEndian ? units.swap16() : units).toString('utf16le');
    // A lead surrogate, so that it cannot pair with one before it.
    return last && this.#held.length > 0 ? `${text}\ud800` : text;
  }
}

/** Node's own `TextDecoder` lacks some of the standard's encodings and gets others wrong. */
async function legacyDecoder(encoding: string): Promise<Decoder> {
  const { TextDecoder } = await import('@exodus/bytes/encoding.js');
  const lenient = new TextDecoder(encoding);
  // GB 18030 can encode U+FFFD itself, so only a strict decoder knows that there was a fault.
  const strict = new TextDecoder(encoding, { fatal: true });
  const decoder: Decoder = {
    suspect: false,
    decode(bytes, last) {
      try {
        if (!this.suspect) strict.decode(bytes, { stream: !last });
      } catch {
        this.suspect = true;
      }
      const text = lenient.decode(bytes, { stream: !last });
      return this.suspect ? text.replaceAll('\ufffd', BAD_BYTES) : text;
    },
  };
  return decoder;
}
