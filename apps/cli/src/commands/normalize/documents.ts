import { createHash } from 'node:crypto';
import { collapseWhitespace } from '@layout/normalize';
import { ContentError, type Fault } from '../../errors.js';
import { readBytes } from '../../input/bytes.js';
import {
  type Block,
  decodeBlocks,
  type Decoding,
  inputName,
  joinBlocks,
  type ReadOptions,
  splitLines,
} from '../../input/reader.js';
import type { NormalizeFlags } from './define.js';
import { parseLine } from './json-line.js';
import { SeenIds } from './seen-ids.js';
import type { Source } from './sources.js';

/** A valid document: a file, or a line of JSON Lines. */
export interface Document {
  id: string;
  analysisText: string;
  canonicalText: string;
  /** The SHA-256 of its source, and what decoding changed. */
  origin: { sha256: string } & Partial<Decoding>;
  /** JSON: its annotations, on the canonical text. */
  spans?: string;
  /** JSON: the other fields of its line. */
  fields?: string;
}

export interface Listeners {
  onBytes?(count: number): Promise<void>;
  /** Is told of each invalid document under `--skip-invalid`. */
  onSkip(source: Source, error: ContentError): void;
}

/** How far past a line that cannot be decoded we look for a sign that the file is binary. */
const LINES_TO_SEARCH = 100;

/** The valid documents of all the sources, in order. */
export async function* readDocuments(
  sources: readonly Source[],
  flags: NormalizeFlags,
  listeners: Listeners,
): AsyncGenerator<Document> {
  const ids = new SeenIds();
  for (const source of sources) {
    const name = inputName(source.path);
    const refuse = (error: ContentError): void => {
      if (!flags.skipInvalid) throw error;
      listeners.onSkip(source, error);
    };
    const isValid = (document: Document | Fault, line?: number): document is Document => {
      if ('id' in document && ids.add(document.id)) return true;
      refuse(new ContentError(name, 'id' in document ? repeated(document.id) : document, line));
      return false;
    };
    try {
      const chunks = sourceBytes(source, listeners.onBytes);
      if (flags.jsonl) {
        yield* jsonDocuments(chunks, name, flags, refuse, isValid);
      } else {
        const document = await fileDocument(chunks, source, flags);
        if (isValid(document)) yield document;
      }
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      refuse(error);
    }
  }
}

function repeated(id: string): Fault {
  return { code: 'repeated-id', reason: `repeated ID ${JSON.stringify(id.slice(0, 200))}` };
}

export async function* sourceBytes(
  { path, fault }: Source,
  onBytes?: Listeners['onBytes'],
): AsyncGenerator<Buffer> {
  if (fault) throw new ContentError(path, fault);
  for await (const chunk of readBytes(path)) {
    yield chunk;
    await onBytes?.(chunk.length);
  }
}

/** The blocks of a text file. A picture or an archive is called binary, not badly encoded. */
export async function* textBlocks(
  chunks: AsyncIterable<Buffer>,
  name: string,
  options: ReadOptions,
): AsyncGenerator<Block> {
  let first: ContentError | undefined;
  const giveUpAt = (line = 0): void => {
    if (first && line > (first.line ?? 0) + LINES_TO_SEARCH) throw first;
  };
  const onBadLine = (error: ContentError): void => {
    giveUpAt(error.line);
    if (error.fault.code !== 'undecodable') throw error;
    first ??= error;
  };
  for await (const block of decodeBlocks(chunks, name, {
    ...options,
    refuseBinary: true,
    onBadLine,
  })) {
    giveUpAt(block.line);
    if (!first) yield block;
  }
  giveUpAt(Infinity);
}

async function fileDocument(
  chunks: AsyncIterable<Buffer>,
  source: Source,
  { encoding }: NormalizeFlags,
): Promise<Document> {
  const name = inputName(source.path);
  const sha256 = createHash('sha256');
  async function* hashed(): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      sha256.update(chunk);
      yield chunk;
    }
  }
  let decoding: Decoding | undefined;
  const blocks = textBlocks(hashed(), name, {
    encoding,
    onDecoding: (found) => (decoding = found),
  });
  const analysisText = await joinBlocks(blocks, name);
  return {
    id: source.name,
    analysisText,
    canonicalText: collapseWhitespace(analysisText),
    origin: { sha256: sha256.digest('hex'), ...decoding },
  };
}

async function* jsonDocuments(
  chunks: AsyncIterable<Buffer>,
  name: string,
  flags: NormalizeFlags,
  onBadLine: (error: ContentError) => void,
  isValid: (document: Document | Fault, line: number) => document is Document,
): AsyncGenerator<Document> {
  let encoding = '';
  const blocks = decodeBlocks(chunks, name, {
    encoding: flags.encoding,
    refuseBinary: true,
    onBadLine,
    onDecoding: (found) => (encoding = found.encoding),
  });
  for await (const block of blocks) {
    for (const [index, line] of splitLines(block.text).entries()) {
      // Files that were joined with `cat` can have a byte-order mark on any line.
      const json = line.startsWith('\ufeff') ? line.slice(1) : line;
      if (json.trim() === '') continue;
      const document = parseLine(json, encoding, flags);
      if (isValid(document, block.line + index)) yield document;
    }
  }
}
