import type { Command } from 'commander';
import { UsageError, warn } from '../../errors.js';
import { encodingName } from '../../input/encoding.js';
import { refuseOwnOutput, STANDARD_ERROR } from '../../input/own-output.js';
import type { NormalizeFlags } from './define.js';
import { printTexts } from './print.js';
import { findSources } from './sources.js';

/** Flags that mean nothing without another. To ignore them would hide a mistake. */
const NEEDS = [
  ['idField', 'jsonl', '--id-field needs --jsonl'],
  ['textField', 'jsonl', '--text-field needs --jsonl'],
  ['numberRows', 'jsonl', '--number-rows needs --jsonl'],
  ['spansField', 'jsonl', '--spans-field needs --jsonl'],
] as const;

export async function run(paths: string[], flags: NormalizeFlags, command: Command): Promise<void> {
  checkFlags(flags, command);
  const inputs = findSources(paths.length > 0 ? paths : ['-'], flags.followLinks);
  const sources = inputs.sources.filter(({ path, fault }) => {
    if (fault?.code !== 'outside-link') return true;
    warn(`skipped ${path}: ${fault.reason}`);
    return false;
  });
  if (flags.out === undefined || flags.print) {
    for (const { path } of sources) refuseOwnOutput(path);
  }
  if (flags.out !== undefined) {
    const { writeFolder } = await import('./write-folder.js');
    return writeFolder(inputs, flags.out, flags);
  }
  // Each warning would be one more line to skip.
  if (flags.jsonl && flags.skipInvalid) {
    for (const { path } of sources) refuseOwnOutput(path, STANDARD_ERROR);
  }
  if (flags.print !== 'jsonl') return printTexts(sources, flags);
  const { printLines } = await import('./print-lines.js');
  return printLines(sources, flags);
}

function checkFlags(flags: NormalizeFlags, command: Command): void {
  const isGiven = (flag: string): boolean => command.getOptionValueSource(flag) === 'cli';
  for (const [flag, needed, message] of NEEDS) {
    if (isGiven(flag) && !isGiven(needed)) throw new UsageError(message);
  }
  if (flags.print === 'jsonl' && !flags.jsonl) throw new UsageError('--print jsonl needs --jsonl');
  if (flags.spansField && flags.out === undefined && flags.print !== 'jsonl') {
    throw new UsageError(
      '--spans-field needs --out or --print jsonl, since text alone has no spans',
    );
  }
  // An unset shell variable is the usual cause.
  if (flags.out === '') throw new UsageError('--out is empty');
  if (flags.corpus === '') throw new UsageError('--corpus is empty');
  encodingName(flags.encoding);
}
