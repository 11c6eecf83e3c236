import { cleanJsonLines } from '@layout/corpus';
import { BatchedOutput } from '../../batched-output.js';
import { reportingDoubts } from '../../doubts.js';
import { warnOfSkipped } from '../../errors.js';
import type { NormalizeFlags } from './define.js';
import { readLines } from './inputs.js';
import type { Source } from './sources.js';

/** Prints each line of JSON as it came, with its text cleaned and its spans moved. */
export function printLines(sources: readonly Source[], flags: NormalizeFlags): Promise<void> {
  const output = new BatchedOutput();
  const inputs = output.pace(readLines(sources, flags.encoding));
  const options = { ...flags, spansFields: flags.spansField, onSkip: warnOfSkipped };
  return reportingDoubts((onDoubt) =>
    output.printLines(cleanJsonLines(inputs, { ...options, onDoubt })),
  );
}
