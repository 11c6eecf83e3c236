import { createHash } from 'node:crypto';
import type { CorpusInput, InputDocument, InvalidInput, JsonLines } from '@layout/corpus';
import { ContentError } from '../../errors.js';
import { inputName, readBytes } from '../../input/bytes.js';
import { decodeParts, type ReadOptions } from '../../input/decode.js';
import { unpacked } from '../../input/gunzip.js';
import { invalidInput, readJsonLines } from '../../input/json-lines.js';
import { type Block, joinBlocks } from '../../input/reader.js';
import type { NormalizeFlags } from './define.js';
import type { Source } from './sources.js';

type OnChunk = (chunk: Buffer) => void;

/** How far past a line that cannot be decoded we look for a sign that the file is binary. */
const LINES_TO_SEARCH = 100;

/** What the sources hold, in order. `onChunk` is told of the bytes as they are on disk. */
export function readInputs(
  sources: readonly Source[],
  { jsonl, encoding }: NormalizeFlags,
  onChunk?: OnChunk,
): AsyncGenerator<CorpusInput> {
  return (jsonl ? readLines : readFiles)(sources, encoding, onChunk);
}

export async function* readLines(
  sources: readonly Source[],
  encoding?: string,
  onChunk?: OnChunk,
): AsyncGenerator<JsonLines | InvalidInput> {
  for (const source of sources) {
    yield* readJsonLines(sourceBytes(source, onChunk), placeOf(source), encoding);
  }
}

async function* readFiles(
  sources: readonly Source[],
  encoding?: string,
  onChunk?: OnChunk,
): AsyncGenerator<InputDocument | InvalidInput> {
  for (const source of sources) {
    yield await readFileDocument(source, encoding, onChunk).then(
      (document) => ({ ...document, ...placeOf(source) }),
      (error) => invalidInput(error, placeOf(source)),
    );
  }
}

function placeOf({ name, path }: Source): { file: string; path: string } {
  return { file: name, path: inputName(path) };
}

async function* sourceBytes({ path, fault }: Source, onChunk?: OnChunk): AsyncGenerator<Buffer> {
  if (fault) throw new ContentError(path, fault);
  for await (const chunk of readBytes(path)) {
    onChunk?.(chunk);
    yield chunk;
  }
}

/** The blocks of a text file. A picture or an archive is called binary, not badly encoded. */
export async function* textBlocks(
  source: Source,
  options: ReadOptions,
  onChunk?: OnChunk,
): AsyncGenerator<Block> {
  const name = inputName(source.path);
  const chunks = unpacked(sourceBytes(source, onChunk), name);
  let first: ContentError | undefined;
  for await (const part of decodeParts(chunks, name, { ...options, refuseBinary: true })) {
    if (first && (part.line ?? 0) > (first.line ?? 0) + LINES_TO_SEARCH) break;
    if (part instanceof ContentError) {
      if (part.fault.code !== 'undecodable') throw part;
      first ??= part;
    } else if (!first) yield part;
  }
  if (first) throw first;
}

async function readFileDocument(
  source: Source,
  label?: string,
  onChunk?: OnChunk,
): Promise<InputDocument> {
  const sha256 = createHash('sha256');
  const { given, encoding, byteOrderMark } = await joinBlocks(
    inputName(source.path),
    (onEncoding) =>
      textBlocks(source, { encoding: label, onEncoding }, (chunk) => {
        sha256.update(chunk);
        onChunk?.(chunk);
      }),
  );
  const text = byteOrderMark ? `\ufeff${given}` : given;
  return { documentId: source.name, text, encoding, sha256: sha256.digest('hex') };
}
