import { join } from 'node:path';
import { traceJsonLines } from '@layout/corpus';
import { BatchedOutput } from '../../batched-output.js';
import { reportingDoubts } from '../../doubts.js';
import { fileError, warnOfSkipped } from '../../errors.js';
import { inputName, readBytes } from '../../input/bytes.js';
import { encodingName } from '../../input/encoding.js';
import { readJsonLines } from '../../input/json-lines.js';
import { refuseOwnOutput, STANDARD_ERROR } from '../../input/own-output.js';
import type { TraceFlags } from './define.js';

const FOLDER_FILES = ['records.jsonl', 'analysis.jsonl', 'manifest.json'];

export async function run(
  folder: string,
  file: string | undefined,
  flags: TraceFlags,
): Promise<void> {
  const path = file ?? '-';
  const { skipInvalid, encoding } = flags;
  encodingName(encoding);
  for (const input of [path, ...FOLDER_FILES.map((name) => join(folder, name))])
    refuseOwnOutput(input);
  if (skipInvalid) refuseOwnOutput(path, STANDARD_ERROR);
  const output = new BatchedOutput();
  const inputs = output.pace(readJsonLines(readBytes(path), { path: inputName(path) }, encoding));
  const options = { ...flags, spansFields: flags.spansField, onSkip: warnOfSkipped };
  try {
    await reportingDoubts((onDoubt) =>
      output.printLines(traceJsonLines(inputs, folder, { ...options, onDoubt })),
    );
  } catch (error) {
    // The reader and the writer have already put a name to any failure of their own.
    throw fileError((error as NodeJS.ErrnoException).path ?? folder, error);
  }
}
