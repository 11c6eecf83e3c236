import type { Tailoring } from './options.js';
import {
  CLASSES,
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

/** The rules of UAX #14 as a state machine. tooling/unicode has them in readable form. */
export interface Machine {
  /** By code point. */
  classes: Uint8Array;
  /** By class times `STATES`, plus state. The first state is 0. */
  nextStates: Uint8Array;
  actions: Uint8Array;
}

let classes: Uint8Array | undefined;
const machines: (Machine | undefined)[] = [];

function unpackMachine(tailoring: Tailoring, tabIsSpace: boolean): Machine {
  const [columns, nextStates, actions] = [unpackColumns(), unpackNextStates(), unpackActions()];
  const machine = {
    classes: (classes ??= unpackClasses()),
    nextStates: new Uint8Array(CLASSES * STATES),
    actions: new Uint8Array(CLASSES * STATES),
  };
  for (let type = 0; type < CLASSES; type++) {
    const actsAs = tabIsSpace && type === TAB_CLASS ? SPACE_CLASS : type;
    const column = columns[actsAs * LINE_BREAKS.length * WORD_BREAKS.length + tailoring] * STATES;
    machine.nextStates.set(nextStates.subarray(column, column + STATES), type * STATES);
    machine.actions.set(actions.subarray(column, column + STATES), type * STATES);
  }
  return machine;
}

/** The machine for a tailoring, unpacked on first use. */
export function loadMachine(tailoring: Tailoring, tabIsSpace: boolean): Machine {
  return (machines[tailoring * 2 + Number(tabIsSpace)] ??= unpackMachine(tailoring, tabIsSpace));
}
