// L2: from logical to visual order.
import type { BidiRun } from './types.js';

/** Runs that are in visual order among themselves, linked from `left` to `right`. */
interface Group {
  /** The lowest level in the group. */
  level: number;
  left: number;
  right: number;
}

/**
 * Puts the runs of a line in order from left to right.
 *
 * The standard reverses the line once for each level, up to 126 times. One pass does the same:
 * whatever follows a group joins it on the right if the level at which they meet is even, and on
 * the left if it is odd.
 */
export function reorder(runs: BidiRun[]): BidiRun[] {
  if (runs.length < 2) return runs;
  const rightOf = new Array<number>(runs.length);
  const join = (earlier: Group, later: Group): Group => {
    const level = Math.min(earlier.level, later.level);
    const left = level & 1 ? later : earlier;
    const right = level & 1 ? earlier : later;
    rightOf[left.right] = right.left;
    return { level, left: left.left, right: right.right };
  };

  // Groups that wait for higher levels to end. Their own levels rise towards the top.
  const waiting: Group[] = [];
  let depth = 0;
  let group: Group = { level: runs[0].level, left: 0, right: 0 };
  for (let index = 1; index < runs.length; index++) {
    const next = { level: runs[index].level, left: index, right: index };
    while (depth > 0 && waiting[depth - 1].level >= next.level)
      group = join(waiting[--depth], group);
    if (group.level >= next.level) group = join(group, next);
    else {
      waiting[depth++] = group;
      group = next;
    }
  }
  while (depth > 0) group = join(waiting[--depth], group);

  let index = group.left;
  return runs.map(() => {
    const run = runs[index];
    index = rightOf[index];
    return run;
  });
}
