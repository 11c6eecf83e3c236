import type { Transition } from './minimize.js';

/** An order of `items` that starts with the first, and goes on to the most similar each time. */
export function chainBySimilarity(items: Transition[][], nextStateWeight: number): number[] {
  const distance = (a: number, b: number): number =>
    items[a].reduce(
      (sum, { next, action }, index) =>
        sum +
        Number(action !== items[b][index].action) +
        nextStateWeight * Number(next !== items[b][index].next),
      0,
    );
  const order = [0];
  const left = [...items.keys()].slice(1);
  while (left.length > 0) {
    const distances = left.map((item) => distance(order[order.length - 1], item));
    order.push(...left.splice(distances.indexOf(Math.min(...distances)), 1));
  }
  return order;
}

/** Renumbers states so that similar ones are neighbours, which makes for long runs when packed. */
export function arrangeStates(rows: Transition[][]): Transition[][] {
  const order = chainBySimilarity(rows, 3);
  return order.map((state) =>
    rows[state].map(({ next, action }) => ({ next: order.indexOf(next), action })),
  );
}
