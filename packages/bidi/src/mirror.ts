// L4: mirrored characters.
import { MIRROR_STEPS } from './tables.generated.js';

let mirrors: Map<number, number> | undefined;

function unpackMirrors(): Map<number, number> {
  const pairs = new Map<number, number>();
  for (let index = 0, low = 0; index < MIRROR_STEPS.length; index += 2) {
    low += MIRROR_STEPS[index];
    const high = low + MIRROR_STEPS[index + 1];
    pairs.set(low, high).set(high, low);
  }
  return pairs;
}

/** The code point that looks like the mirror image of this one, or this one if there is none. */
export function mirrorOf(codePoint: number): number {
  return (mirrors ??= unpackMirrors()).get(codePoint) ?? codePoint;
}
