import { ContentError, type Fault } from '../errors.js';
import type { Decoder } from './decoders.js';
import { type Block, columnAt, type LongLine, MAX_LENGTH } from './lines.js';

export interface BadLineOptions {
  /** Takes U+0000 as the sign of a binary file, and refuses it. */
  refuseBinary?: boolean;
  /** Is told of each line that cannot be read, which is then left out. By default it throws. */
  onBadLine?: (error: ContentError) => void;
}

/** An input that is being read. */
export interface Source {
  name: string;
  encoding: string;
  markLength: number;
  decoder: Decoder;
  badLines: number;
}

const LONE_SURROGATE = /[\ud800-\udfff]/u;
const LONE_SURROGATE_OR_NUL = /[\ud800-\udfff\0]/u;
const BINARY: Fault = {
  code: 'binary',
  reason: 'binary data (a NUL byte); if this is UTF-16 text, use --encoding',
};

/** Yields the lines before a bad one first, so that it does not matter where chunks end. */
export function* withoutBadLines(
  { text, line }: Block | LongLine,
  source: Source,
  { refuseBinary = false, onBadLine }: BadLineOptions,
): Generator<Block> {
  const refuse = (fault: Fault): void => {
    const error = new ContentError(source.name, fault, line);
    source.badLines++;
    if (!onBadLine) throw error;
    onBadLine(error);
  };
  if (text === undefined) return refuse(tooLong('line'));
  const isBinary = (part: string): boolean => refuseBinary && part.includes('\0');
  if (!isBinary(text) && !(source.decoder.suspect && LONE_SURROGATE.test(text))) {
    return yield { text, line };
  }
  for (const part of text.split(/(?<=\n)/)) {
    const bad = part.search(refuseBinary ? LONE_SURROGATE_OR_NUL : LONE_SURROGATE);
    if (bad < 0) yield { text: part, line };
    else
      refuse({ ...(isBinary(part) ? BINARY : undecodable(source)), column: columnAt(part, bad) });
    line++;
  }
}

export function tooLong(what: string): Fault {
  const reason = `the ${what} is too long; the limit is ${MAX_LENGTH} UTF-16 units`;
  return { code: 'too-long', reason };
}

function undecodable({ encoding, markLength, decoder, badLines }: Source): Fault {
  const offset = badLines === 0 ? decoder.firstBadByte : undefined;
  const where = offset === undefined ? '' : ` at byte offset ${markLength + offset}`;
  const hint =
    markLength > 0
      ? 'its byte-order mark overrides --encoding'
      : "name the file's encoding with --encoding, such as --encoding windows-1252";
  return { code: 'undecodable', reason: `invalid ${encoding.toUpperCase()}${where}; ${hint}` };
}
