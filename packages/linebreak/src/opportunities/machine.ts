// The rules of UAX #14 as a state machine. tooling/unicode has them in readable form.
import type { Tailoring } from './options.js';
import {
  CLASSES,
  COLUMNS,
  LINE_BREAKS,
  SPACE_CLASS,
  STATES,
  TAB_CLASS,
  unpackActions,
  unpackClasses,
  unpackColumns,
  unpackNextStates,
  WORD_BREAKS,
} from './tables.generated.js';

/** A state holds where its row of `transitions` starts, above the `Action` that led to it. */
export const enum State {
  RowShift = 2,
}

const TAILORINGS = LINE_BREAKS.length * WORD_BREAKS.length;

/**
 * By a state's row plus a character's class: the next state. Each machine is filled in on first use.
 * The rules that look ahead (LB15b, 15c, 19a, 25 and 28a) allow their break at once, and retract it
 * if a later character forbids it.
 */
export const transitions = /* @__PURE__ */ new Int32Array(2 * TAILORINGS * STATES * CLASSES);
let classes: Uint8Array | undefined;
const firstStates: (number | undefined)[] = [];

function unpackMachine(tailoring: Tailoring, tabIsSpace: boolean, firstRow: number): number {
  const [columns, nextStates, actions] = [unpackColumns(), unpackNextStates(), unpackActions()];
  const rowOf = (state: number): number => (firstRow + state) * CLASSES;
  for (let type = 0; type < CLASSES; type++) {
    const actsAs = tabIsSpace && type === TAB_CLASS ? SPACE_CLASS : type;
    const column = columns[actsAs * TAILORINGS + tailoring];
    for (let state = 0; state < STATES; state++) {
      const next = rowOf(nextStates[column * STATES + state]) << State.RowShift;
      transitions[rowOf(state) + type] = next | actions[state * COLUMNS + column];
    }
  }
  return rowOf(0) << State.RowShift;
}

/** The state at the start of a text, or of a paragraph. */
export function firstState(tailoring: Tailoring, tabIsSpace: boolean): number {
  const machine = tailoring * 2 + Number(tabIsSpace);
  return (firstStates[machine] ??= unpackMachine(tailoring, tabIsSpace, machine * STATES));
}

/** The class of each code point. */
export const loadClasses = (): Uint8Array => (classes ??= unpackClasses());
