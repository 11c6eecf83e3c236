import { CODE_POINTS } from './ucd.js';

/**
 * Sorts all code points into classes with equal keys, and gives the first code point of each.
 * The unassigned planes get class 0, which costs nothing to unpack.
 */
export function classifyCodePoints(keyOf: (codePoint: number) => string): {
  classes: number[];
  samples: number[];
} {
  const samples = [0x50000];
  const known = new Map([[keyOf(samples[0]), 0]]);
  const classes = Array.from({ length: CODE_POINTS }, (_, codePoint) => {
    const key = keyOf(codePoint);
    const number = known.get(key) ?? samples.push(codePoint) - 1;
    known.set(key, number);
    return number;
  });
  // Classes with many runs get low numbers, which pack into the commonest letters.
  const runs = samples.map((_, number) => (number === 0 ? Infinity : 0));
  classes.forEach(
    (number, codePoint) => (runs[number] += Number(number !== classes[codePoint - 1])),
  );
  const order = [...samples.keys()].sort((a, b) => runs[b] - runs[a]);
  const ranks = samples.map((_, number) => order.indexOf(number));
  return {
    classes: classes.map((number) => ranks[number]),
    samples: order.map((number) => samples[number]),
  };
}
