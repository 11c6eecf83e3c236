import type { Workspace } from '../workspace.js';
import type { Machine } from './machine.js';
import { Action, END_CLASS, STATES } from './tables.generated.js';

/**
 * Fills a workspace with the units and the break opportunities of `text`, and counts the latter.
 *
 * The rules that look ahead (LB15b, 15c, 19a, 25 and 28a) record their break at once, and retract
 * it if a later character forbids it. No branch depends on where the breaks fall.
 */
export function scan(text: string, machine: Machine, workspace: Workspace): number {
  // Called through the prototype, these stay fast after V8 has seen many kinds of string.
  const { charCodeAt, codePointAt } = String.prototype;
  const { classes, nextStates, actions } = machine;
  const { units, offsets } = workspace;
  const length = text.length;
  const states = STATES;
  let count = 0;
  let state = 0;
  let unitBits = 0;
  for (let offset = 0; offset < length; offset++) {
    const start = offset;
    let codePoint = (units[offset] = charCodeAt.call(text, offset));
    unitBits |= codePoint;
    if ((codePoint & 0xfc00) === 0xd800) {
      codePoint = codePointAt.call(text, offset) as number;
      if (codePoint > 0xffff) units[++offset] = 0xdc00 | (codePoint & 0x3ff);
    }
    const cell = classes[codePoint] * states + state;
    const action = actions[cell];
    if (action & Action.Retract) count--;
    offsets[count] = start;
    count += action & Action.Break;
    state = nextStates[cell];
  }
  workspace.unitBits = unitBits;
  const action = actions[END_CLASS * states + state];
  if (action & Action.Retract) count--;
  offsets[count] = length;
  return count + (action & Action.Break);
}
