// N1, N2: neutrals take the direction of their surroundings.
import { checkChoice, invalid } from '@layout/core';
import { CLASS_NAMES, L, R } from './classes.generated.js';
import { isIn, NUMBERS, STRONG } from './classes.js';
import { directionOf } from './sequences.js';
import type { BidiClass } from './types.js';
import type { Sequence } from './workspace.js';

/** After W6, that is ON, WS, B, S and the isolate controls. */
export function isNeutral(type: number): boolean {
  return !isIn(STRONG | NUMBERS, type);
}

/** The direction in which a type that is not neutral pulls neutrals. Numbers count as R. */
export function influenceOf(type: number): number {
  return type === L ? L : R;
}

/** Gives each neutral of a sequence the type L or R. */
export function resolveNeutralRuns(types: Uint8Array, sequence: Sequence): void {
  const { start, end, level, sos, eos } = sequence;
  for (let index = start; index < end; index++) {
    if (!isNeutral(types[index])) continue;
    let runEnd = index + 1;
    while (runEnd < end && isNeutral(types[runEnd])) runEnd++;
    const before = index === start ? sos : influenceOf(types[index - 1]);
    const after = runEnd === end ? eos : influenceOf(types[runEnd]);
    const resolved = before === after ? before : directionOf(level);
    while (index < runEnd) types[index++] = resolved;
  }
}

/** The classes that are left when the weak types have been resolved. */
const ACCEPTED = ['L', 'R', 'EN', 'AN', 'ON', 'WS', 'B', 'S', 'LRI', 'RLI', 'FSI', 'PDI'] as const;

function classNumber(value: unknown, name: string, choices: readonly BidiClass[]): number {
  return CLASS_NAMES.indexOf(checkChoice(value ?? null, name, choices));
}

/**
 * Applies rules N1 and N2 to the classes of one isolating run sequence, and returns a new array.
 *
 * A run of ON, WS, B, S and isolate controls takes the direction of its two neighbours if they
 * agree, and otherwise that of `level`. EN and AN count as R; `sos` and `eos` stand at the edges.
 * The only other classes allowed are L and R, since the earlier rules leave no more.
 */
export function resolveNeutrals(
  classes: readonly string[],
  sos: 'L' | 'R',
  eos: 'L' | 'R',
  level: number,
): string[] {
  if (!Array.isArray(classes)) throw invalid('classes must be an array');
  if (!Number.isInteger(level) || level < 0) {
    throw invalid('level must be an integer of at least 0');
  }
  const types = Uint8Array.from(classes, (name) => classNumber(name, 'each class', ACCEPTED));
  resolveNeutralRuns(types, {
    start: 0,
    end: types.length,
    level,
    sos: classNumber(sos, 'sos', ['L', 'R']),
    eos: classNumber(eos, 'eos', ['L', 'R']),
  });
  return Array.from(types, (type) => CLASS_NAMES[type]);
}
