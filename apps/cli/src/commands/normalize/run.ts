import { collapseWhitespace } from '@layout/normalize';
import { inputPaths, readBlocks } from '../../input/reader.js';
import { write } from '../../output.js';
import type { NormalizeFlags } from './define.js';

export async function run(paths: string[], { encoding }: NormalizeFlags): Promise<void> {
  for (const path of inputPaths(paths)) {
    for await (const { text } of readBlocks(path, { encoding })) {
      await write(collapseWhitespace(text));
    }
  }
}
