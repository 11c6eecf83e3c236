import { LayoutError } from '@layout/core';
import type { FaultCode } from '../format.js';
import type { Doubt, InputOptions, InputPlace, InvalidInput, SkipOptions } from './inputs.js';

/** What is wrong with one document. Whoever catches it knows where the document is. */
export class Fault extends Error {
  constructor(
    readonly code: FaultCode,
    reason: string,
    /** In code points, from 1. */
    readonly column?: number,
  ) {
    super(reason);
  }
}

/** Stops the run at an invalid document, or under `skipInvalid` tells `onSkip`. */
export function refuse(thrown: unknown, place: InputPlace, options: SkipOptions): InvalidInput {
  const error = asFault(thrown);
  const { file, line } = place;
  const refusal = new LayoutError('INVALID_DOCUMENT', atPlace(place, error.message, error.column));
  if (!options.skipInvalid) throw refusal;
  options.onSkip?.(refusal);
  return { file, line, code: error.code, reason: error.message };
}

/** The same for what the caller could not read. A link out of the folder is always passed over. */
export function refuseInput(input: InvalidInput, options: SkipOptions): InvalidInput {
  const { code, reason } = input;
  return code === 'outside-link' ? input : refuse(new Fault(code, reason), input, options);
}

export function reportDoubts(
  doubts: readonly Doubt[],
  place: InputPlace,
  { onDoubt }: InputOptions,
): void {
  for (const doubt of doubts) onDoubt?.({ ...doubt, message: atPlace(place, doubt.message) });
}

function atPlace(
  { file, path = file, line }: InputPlace,
  message: string,
  column?: number,
): string {
  const row = line && `line ${line}${column === undefined ? '' : `, column ${column}`}`;
  return [path, row, message].filter(Boolean).join(': ');
}

/** Any other error is not the document's fault, and is thrown again. */
function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (!(error instanceof LayoutError) || error.code !== 'TEXT_TOO_LONG') throw error;
  return new Fault('too-long', `the document is too long: ${error.message}`);
}

/** An ID in a message. */
export function quoteId(id: string): string {
  return JSON.stringify(id.slice(0, 200));
}
