import { UsageError } from '../../errors.js';
import { terminalWidth } from '../../flags.js';
import { unifyLineEnds } from '../../input/lines.js';
import { inputPaths } from '../../input/reader.js';
import { write, writeBytes } from '../../output.js';
import type { ReflowFlags } from './define.js';
import { encodeDocument, readSaved } from './document.js';
import { Reflower } from './reflower.js';

export async function run(paths: string[], flags: ReflowFlags): Promise<void> {
  const inputs = inputPaths(paths);
  if (flags.commentChar !== undefined && !flags.commit) {
    throw new UsageError('--comment-char needs --commit');
  }
  if (flags.lines && inputs.length > 1) throw new UsageError('--lines takes one file');
  if (flags.check || flags.diff || flags.write) {
    const { runBatch } = await import('./batch.js');
    return runBatch(inputs, flags);
  }
  const reflower = await Reflower.create(flags, terminalWidth());
  for (const path of inputs) await print(path, reflower, flags);
}

async function print(path: string, reflower: Reflower, flags: ReflowFlags): Promise<void> {
  // What a line means can depend on all the others, so each file is read whole.
  const document = await readSaved(path, flags);
  const isExcluded =
    flags.exclude &&
    (await import('./exclude.js')).createExclusion(flags.exclude)(reflower.nameOf(path));
  const result = isExcluded ? document.given : await reflower.reflow(path, document.given);
  if (flags.lines) return writeBytes(await encodeDocument(document, result));
  const text = unifyLineEnds(result);
  await write(text === '' || text.endsWith('\n') ? text : `${text}\n`);
  if (document.undecoded.length > 0) await writeBytes(document.undecoded);
}
