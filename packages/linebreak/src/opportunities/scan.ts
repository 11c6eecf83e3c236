import { Pool } from '../pool.js';
import type { Machine } from './machine.js';
import { BREAK, END_CLASS, RETRACT } from './tables.generated.js';

export const offsetBuffers = /* @__PURE__ */ new Pool((capacity) => new Int32Array(capacity));

/**
 * Writes the break opportunities of `text` to `offsets`, which needs room for one more than the
 * text's length, and returns how many there are.
 *
 * The rules that look ahead (LB15b, 15c, 19a, 25 and 28a) record their break at once, and retract
 * it if a later character forbids it. No branch depends on where the breaks fall.
 */
export function scan(text: string, machine: Machine, offsets: Int32Array): number {
  // Called through the prototype, these stay fast after V8 has seen many kinds of string.
  const { charCodeAt, codePointAt } = String.prototype;
  const { classes, nextStates, actions } = machine;
  const length = text.length;
  let count = 0;
  let state = 0;
  for (let offset = 0; offset < length;) {
    let codePoint = charCodeAt.call(text, offset);
    if ((codePoint & 0xfc00) === 0xd800) codePoint = codePointAt.call(text, offset) as number;
    const cell = state + classes[codePoint];
    const action = actions[cell];
    if (action & RETRACT) count--;
    offsets[count] = offset;
    count += action & BREAK;
    state = nextStates[cell];
    offset += codePoint > 0xffff ? 2 : 1;
  }
  const action = actions[state + END_CLASS];
  if (action & RETRACT) count--;
  offsets[count] = length;
  return count + (action & BREAK);
}
