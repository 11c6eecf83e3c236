import { firstState, loadClasses, State, transitions } from './machine.js';
import type { Tailoring } from './options.js';
import { Action, END_CLASS } from './tables.generated.js';

// A loop is much faster over arrays that V8 knows to be constant, which no import is.
const constantTransitions = transitions;

/** Serves all but long texts, since a typed array takes as long to make as a paragraph to scan. */
let scratch: Int32Array | undefined;
const SCRATCH_LENGTH = 1 << 16;

/** The break opportunities of `text`. No branch depends on where they fall. */
export function scan(text: string, tailoring: Tailoring): number[] {
  // Called through the prototype, these stay fast after V8 has seen many kinds of string.
  const { charCodeAt, codePointAt } = String.prototype;
  const nextStates = constantTransitions;
  const { length } = text;
  const offsets =
    length < SCRATCH_LENGTH
      ? (scratch ??= new Int32Array(SCRATCH_LENGTH))
      : new Int32Array(length + 1);
  let count = 0;
  let state = firstState(tailoring, false) | 0;
  const classes = loadClasses();
  for (let offset = 0; offset < length; offset++) {
    const start = offset;
    let codePoint = charCodeAt.call(text, offset);
    if ((codePoint & 0xfc00) === 0xd800) {
      codePoint = codePointAt.call(text, offset) as number;
      if (codePoint > 0xffff) offset++;
    }
    state = nextStates[(state >> State.RowShift) + classes[codePoint]];
    if (state & Action.Retract) count--;
    offsets[count] = start;
    count += state & Action.Break;
  }
  state = nextStates[(state >> State.RowShift) + END_CLASS];
  if (state & Action.Retract) count--;
  offsets[count] = length;
  count += state & Action.Break;

  const opportunities = new Array<number>(count);
  for (let index = 0; index < count; index++) opportunities[index] = offsets[index];
  return opportunities;
}
