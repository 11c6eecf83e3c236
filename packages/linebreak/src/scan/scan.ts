// Step 1: runs the rules of UAX #14 as a state machine: https://www.unicode.org/reports/tr14/#Algorithm
// tooling/unicode has them in readable form.
import { readCodePoint } from '@layout/core';
import * as tables from './tables.generated.js';
import { Action, CLASSES, END_CLASS, STATES } from './tables.generated.js';

const TAILORINGS = tables.LINE_BREAKS.length * tables.WORD_BREAKS.length;

/** A state is where its row of the machine starts, shifted above the `Action` that led to it. */
const enum State {
  RowShift = 2,
}

/** By a state's row plus a character's class: the next state. */
function unpackMachine(tailoring: number, tabIsSpace: boolean): Uint16Array {
  const columns = tables.unpackColumns();
  const nextStates = tables.unpackNextStates();
  const actions = tables.unpackActions();
  const machine = new Uint16Array(STATES * CLASSES);
  for (let type = 0; type < CLASSES; type++) {
    const actsAs = tabIsSpace && type === tables.TAB_CLASS ? tables.SPACE_CLASS : type;
    const column = columns[actsAs * TAILORINGS + tailoring];
    for (let state = 0; state < STATES; state++) {
      const cell = column * STATES + state;
      const row = nextStates[cell] * CLASSES;
      machine[state * CLASSES + type] = (row << State.RowShift) | actions[cell];
    }
  }
  return machine;
}

// Unpacked on first use, and never changed.
const machines: Uint16Array[] = [];
let classTable: Uint8Array | undefined;

/**
 * The break opportunities of `text`, under one of the generated tailorings. The rules that look
 * ahead (LB15b, 15c, 19a, 25 and 28a) allow their break at once, and retract it if a later
 * character forbids it.
 */
export function scan(text: string, tailoring: number, tabIsSpace: boolean): number[] {
  const machine = (machines[2 * tailoring + +tabIsSpace] ??= unpackMachine(tailoring, tabIsSpace));
  const classes = (classTable ??= tables.unpackClasses());
  // As in `readCodePoint`. Calling that for every unit would slow this loop.
  const { charCodeAt } = String.prototype;
  const { length } = text;
  const opportunities = new Array<number>(length + 1);
  let count = 0;
  let state = 0;
  for (let offset = 0; offset <= length; offset++) {
    const start = offset;
    let type = END_CLASS;
    if (offset < length) {
      let codePoint = charCodeAt.call(text, offset);
      if ((codePoint & 0xfc00) === 0xd800) {
        codePoint = readCodePoint(text, offset);
        if (codePoint > 0xffff) offset++;
      }
      type = classes[codePoint];
    }
    state = machine[(state >> State.RowShift) + type];
    if (state & Action.Retract) count--;
    // Always written, and kept only if counted: that saves a branch.
    opportunities[count] = start;
    count += state & Action.Break;
  }
  opportunities.length = count;
  return opportunities;
}
