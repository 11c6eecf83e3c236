// Reads records.jsonl as bytes: a record with millions of changes is longer than a string can be.
import { createReadStream } from 'node:fs';
import { LayoutError } from '@layout/core';
import type { Change } from '@layout/normalize';
import { parseExactly } from '../documents/big-integers.js';
import type { CorpusRecord } from '../format.js';

const NEWLINE = 0x0a;
/** The most that is parsed at once. */
const PART_BYTES = 1 << 22;

export interface RecordLine {
  bytes: Buffer;
  /** Where it starts in the file. */
  position: number;
  /** From 1. */
  number: number;
}

export function damaged(path: string, reason: string): LayoutError {
  return new LayoutError('INVALID_CORPUS', `${path}: ${reason}`);
}

/** Each line of the file. There may be more than `least`, since shards are joined with `cat`. */
export async function* recordLines(path: string, least: number): AsyncGenerator<RecordLine> {
  let pieces: Buffer[] = [];
  let position = 0;
  let number = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      const bytes = Buffer.concat([...pieces, chunk.subarray(start, end)]);
      yield { bytes, position, number: ++number };
      position += bytes.length;
      pieces = [];
    }
    if (start < chunk.length) pieces.push(chunk.subarray(start));
  }
  if (pieces.length > 0) yield { bytes: Buffer.concat(pieces), position, number: ++number };
  if (number < least) throw damaged(path, `has ${number} of the manifest's ${least} records`);
}

export function parseRecord(path: string, { bytes, number }: RecordLine): CorpusRecord {
  try {
    const record = parseInParts(bytes);
    const hasTexts = [record.documentId, record.canonicalText].every(
      (it) => typeof it === 'string',
    );
    if (hasTexts && Array.isArray(record.changes) && record.source.lineEnds) return record;
  } catch {
    // It is not JSON, or not an object. The message is the same.
  }
  throw damaged(path, `line ${number}: not a record of layout normalize`);
}

/** The keys that we search for cannot be inside a string, where their quotes would be escaped. */
function parseInParts(bytes: Buffer): CorpusRecord {
  const opening = ',"changes":[';
  const first = bytes.length > PART_BYTES ? bytes.indexOf(opening) + opening.length : -1;
  const last = first < opening.length ? -1 : bytes.indexOf('],"canonicalText":', first);
  if (last < 0) return parseExactly(bytes.toString()) as CorpusRecord;
  const rest = bytes.toString('utf8', 0, first) + bytes.toString('utf8', last);
  const record = parseExactly(rest) as CorpusRecord;
  for (let start = first, end; start < last; start = end + 1) {
    end = bytes.subarray(0, last).indexOf(',{"analysis":', start + PART_BYTES);
    if (end < 0) end = last;
    const changes = JSON.parse(`[${bytes.toString('utf8', start, end)}]`) as Change[];
    for (const change of changes) record.changes.push(change);
  }
  return record;
}
