import { InputError } from '../errors.js';
import { inputName } from './bytes.js';
import { isAlsoInput } from './status.js';

const STANDARD_OUTPUT = 1;
export const STANDARD_ERROR = 2;

/** Refuses an input that is the file we print to. Reading that would go on until the disk is full. */
export function refuseOwnOutput(path: string, descriptor = STANDARD_OUTPUT): void {
  if (isAlsoInput(descriptor, path)) {
    throw new InputError(`${inputName(path)}: input file is output file`);
  }
}
