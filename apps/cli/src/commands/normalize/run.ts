import type { Command } from 'commander';
import { UsageError, warn } from '../../errors.js';
import { encodingName } from '../../input/encoding.js';
import type { NormalizeFlags } from './define.js';
import { printTexts } from './print.js';
import { findSources } from './sources.js';

/** Flags that mean nothing without another. To ignore them would hide a mistake. */
const NEEDS = [
  ['idField', 'jsonl', '--id-field needs --jsonl'],
  ['textField', 'jsonl', '--text-field needs --jsonl'],
  ['numberRows', 'jsonl', '--number-rows needs --jsonl'],
  ['spansField', 'jsonl', '--spans-field needs --jsonl'],
  ['spansField', 'out', '--spans-field needs --out, since mapped spans go into the records'],
] as const;

export async function run(paths: string[], flags: NormalizeFlags, command: Command): Promise<void> {
  checkFlags(flags, command);
  const inputs = findSources(paths.length > 0 ? paths : ['-'], flags.followLinks);
  for (const { path, fault } of inputs.sources) {
    if (fault?.code === 'outside-link') warn(`skipped ${path}: ${fault.reason}`);
  }
  if (flags.out === undefined) return printTexts(inputs.sources, flags);
  const { writeFolder } = await import('./write-folder.js');
  await writeFolder(inputs, flags.out, flags);
}

function checkFlags(flags: NormalizeFlags, command: Command): void {
  const isGiven = (flag: string): boolean => command.getOptionValueSource(flag) === 'cli';
  for (const [flag, needed, message] of NEEDS) {
    if (isGiven(flag) && !isGiven(needed)) throw new UsageError(message);
  }
  // An unset shell variable is the usual cause.
  if (flags.out === '') throw new UsageError('--out is empty');
  if (flags.corpus === '') throw new UsageError('--corpus is empty');
  encodingName(flags.encoding);
}
