import { reflow } from '@layout/reflow';
import { terminalWidth } from '../../flags.js';
import { inputPaths, readDocument } from '../../input/reader.js';
import { write } from '../../output.js';
import type { ReflowFlags } from './define.js';

const COMMIT_WIDTH = 72;

export async function run(paths: string[], flags: ReflowFlags): Promise<void> {
  const { width = flags.commit ? COMMIT_WIDTH : terminalWidth(), encoding, ...options } = flags;
  for (const path of inputPaths(paths)) {
    // What a line means can depend on all the others, so each file is read whole.
    const result = reflow(await readDocument(path, { encoding }), width, options);
    await write(result === '' || result.endsWith('\n') ? result : `${result}\n`);
  }
}
