import type { BigIntStats } from 'node:fs';
import { InputError } from '../errors.js';
import { inputName } from './bytes.js';
import { statusOf } from './status.js';

const STANDARD_OUTPUT = 1;
export const STANDARD_ERROR = 2;

/** Refuses an input that is the file we print to. Reading that would go on until the disk is full. */
export function refuseOwnOutput(path: string, descriptor = STANDARD_OUTPUT): void {
  const output = statOf(descriptor);
  if (!output?.isFile()) return;
  const input = statOf(path === '-' ? 0 : path);
  if (input?.dev === output.dev && input.ino === output.ino) {
    throw new InputError(`${inputName(path)}: input file is output file`);
  }
}

function statOf(file: string | number): BigIntStats | undefined {
  try {
    return statusOf(file);
  } catch {
    // Reading or writing the file will fail too, and say why.
    return undefined;
  }
}
