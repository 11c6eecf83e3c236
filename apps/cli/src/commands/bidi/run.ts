import { toVisual } from '@layout/bidi';
import { inputPaths, readBlocks } from '../../input/reader.js';
import { write } from '../../output.js';
import type { BidiFlags } from './define.js';
import { explanation, jsonRecord, resolveLines } from './reports.js';

const UNITS_PER_WRITE = 1 << 16;

function* format(block: string, offset: number, flags: BidiFlags, file?: string): Iterable<string> {
  const options = { direction: flags.direction };
  if (flags.json || flags.explain) {
    const report = flags.json ? jsonRecord : explanation;
    for (const line of resolveLines(block, offset, options)) yield* report(line, file);
  } else {
    yield toVisual(block, options);
    if (!block.endsWith('\n')) yield '\n';
  }
}

export async function run(paths: string[], flags: BidiFlags): Promise<void> {
  for (const path of inputPaths(paths)) {
    const file = paths.length > 1 ? path : undefined;
    let offset = 0;
    for await (const { text } of readBlocks(path, { encoding: flags.encoding })) {
      let pending = '';
      for (const piece of format(text, offset, flags, file)) {
        pending += piece;
        if (pending.length < UNITS_PER_WRITE) continue;
        await write(pending);
        pending = '';
      }
      await write(pending);
      offset += text.length;
    }
  }
}
