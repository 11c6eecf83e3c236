/** What the scanner does in one state on one character. */
export interface Transition {
  next: number;
  action: number;
}

/** Numbers items so that those with equal keys share a number, and gives the first of each. */
export function group<T>(
  items: T[],
  keyOf: (item: T) => string,
): { numbers: number[]; distinct: T[] } {
  const known = new Map<string, number>();
  const distinct: T[] = [];
  const numbers = items.map((item) => {
    const key = keyOf(item);
    const number = known.get(key) ?? distinct.push(item) - 1;
    known.set(key, number);
    return number;
  });
  return { numbers, distinct };
}

/** Merges states that no text tells apart, by Moore's refinement. State 0 stays first. */
export function minimize(rows: Transition[][]): Transition[][] {
  let merged = rows.map(() => 0);
  for (let count = 1; ;) {
    const renamed = rows.map((row) =>
      row.map(({ next, action }) => ({ next: merged[next], action })),
    );
    const { numbers, distinct } = group(renamed, (row) => JSON.stringify(row));
    if (distinct.length === count) return distinct;
    merged = numbers;
    count = distinct.length;
  }
}

/**
 * Renumbers states so that those with like actions are neighbours, which packs into fewer runs.
 * State 0 stays first.
 */
export function sortStates(rows: Transition[][]): Transition[][] {
  const keys = rows.map((row, state) =>
    state === 0 ? '' : row.map(({ action }) => action).join(''),
  );
  const order = [...rows.keys()].sort(
    (a, b) => Number(keys[a] > keys[b]) - Number(keys[a] < keys[b]),
  );
  return order.map((state) =>
    rows[state].map(({ next, action }) => ({ next: order.indexOf(next), action })),
  );
}
