import { MAX_TEXT_LENGTH } from '@layout/core';
import { ContentError } from '../errors.js';
import { inputName, readBytes } from './bytes.js';
import { decodeBlocks, type ReadOptions, tooLong } from './decode.js';
import type { Encoding } from './encoding.js';
import { type Block, unifyLineEnds } from './lines.js';
import { refuseOwnOutput } from './own-output.js';

export { inputName } from './bytes.js';
export { type Block, splitLines } from './lines.js';

/** A whole file, with all that it takes to save it in the same way again. */
export interface SavedText extends Encoding {
  /** Decoded, with the file's own line ends and no byte-order mark. */
  given: string;
}

/** The paths that a command reads: standard input if it was given none. */
export function inputPaths(paths: readonly string[]): readonly string[] {
  const inputs = paths.length > 0 ? paths : ['-'];
  // All at once, before the result of one is added to another.
  for (const path of inputs) refuseOwnOutput(path);
  return inputs;
}

/** Reads a file, or standard input for `-`, in blocks of whole lines. An empty file has none. */
export function readBlocks(path: string, options: ReadOptions = {}): AsyncGenerator<Block> {
  refuseOwnOutput(path);
  return decodeBlocks(readBytes(path), inputName(path), options);
}

/** Reads all of a file, with `\n` line ends and no byte-order mark. */
export async function readDocument(path: string, options: ReadOptions = {}): Promise<string> {
  return unifyLineEnds((await readAsSaved(path, options)).given);
}

export function readAsSaved(path: string, options: ReadOptions = {}): Promise<SavedText> {
  return joinBlocks(inputName(path), (onEncoding) => readBlocks(path, { ...options, onEncoding }));
}

/** Joins the blocks that `read` gives, and stops as soon as they pass the limit. */
export async function joinBlocks(
  name: string,
  read: (onEncoding: ReadOptions['onEncoding']) => AsyncIterable<Block>,
): Promise<SavedText> {
  const encodings: Encoding[] = [];
  const parts = [];
  let length = 0;
  for await (const { text, given } of read((found) => encodings.push(found))) {
    length += text.length;
    if (length > MAX_TEXT_LENGTH) throw new ContentError(name, tooLong('document'));
    parts.push(given);
  }
  return { ...encodings[0], given: parts.join('') };
}
