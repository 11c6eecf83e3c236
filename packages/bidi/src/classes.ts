// Bidi classes (UAX #9, table 4). A set of classes is a bit mask.
import { invalid } from '@layout/core';
import * as C from './classes.generated.js';
import { unpackClasses } from './tables.generated.js';
import type { BidiClass } from './types.js';

export const STRONG = (1 << C.L) | (1 << C.R) | (1 << C.AL);
export const NUMBERS = (1 << C.EN) | (1 << C.AN);
export const BRACKETS = (1 << C.OPEN) | (1 << C.CLOSE);
export const SEPARATORS = (1 << C.B) | (1 << C.S);
export const INITIATORS = (1 << C.LRI) | (1 << C.RLI) | (1 << C.FSI);
export const ISOLATES = INITIATORS | (1 << C.PDI);
export const EMBEDDINGS = (1 << C.LRE) | (1 << C.RLE) | (1 << C.LRO) | (1 << C.RLO);
/** The classes that X9 removes. They stay where they are, and later phases step over them. */
export const REMOVED = EMBEDDINGS | (1 << C.PDF) | (1 << C.BN);

/** Whether `type` is one of the classes in `set`. */
export function isIn(set: number, type: number): boolean {
  return (set & (1 << type)) !== 0;
}

let table: Uint8Array | undefined;

/** The class of each code point. */
export function classTable(): Uint8Array {
  return (table ??= unpackClasses());
}

/** The Bidi_Class of a code point, by its short name: `'L'`, `'AL'`, `'WS'` and so on. */
export function bidiClass(codePoint: number): BidiClass {
  if (!Number.isInteger(codePoint) || codePoint < 0 || codePoint > 0x10ffff) {
    throw invalid('codePoint must be an integer from 0 to 0x10FFFF');
  }
  return C.CLASS_NAMES[classTable()[codePoint]];
}
