import type { Doubt } from '@layout/corpus';
import { warn } from './errors.js';

/** How many of each kind are named. */
const MOST_NAMED = 5;

/** What is said of one span, and of several. */
const SUMMARIES: Record<Doubt['kind'], [one: string, several: string]> = {
  'wrong-text': [
    'span has a text that is not what its offsets cover',
    'spans have a text that is not what their offsets cover',
  ],
  emptied: [
    'span became empty, since all that it covered was removed',
    'spans became empty, since all that they covered was removed',
  ],
};

/** The doubts of one kind. */
class Tally {
  #count = 0;
  #named: string[] = [];
  #countByUnit = new Map<string, number>();

  add({ message, fittingUnits }: Doubt): void {
    if (this.#count++ < MOST_NAMED) this.#named.push(message);
    for (const unit of fittingUnits)
      this.#countByUnit.set(unit, (this.#countByUnit.get(unit) ?? 0) + 1);
  }

  report(kind: Doubt['kind']): void {
    const count = this.#count;
    if (count === 0) return;
    for (const message of this.#named) warn(message);
    const most = Math.max(0, ...this.#countByUnit.values());
    const units = [...this.#countByUnit].filter(([, fits]) => fits === most).map(([unit]) => unit);
    const which = count === 1 ? 'it' : most === count ? 'all' : `${most} of them`;
    const advice = most > 0 ? `; ${which} would fit with --offsets ${units.join(' or ')}` : '';
    warn(`${count} ${SUMMARIES[kind][Number(count > 1)]}${advice}`);
  }
}

/** Runs `work`, and then names and counts the doubts that it had. They may also explain its failure. */
export async function reportingDoubts<T>(
  work: (onDoubt: (doubt: Doubt) => void) => Promise<T>,
): Promise<T> {
  const tallies = { 'wrong-text': new Tally(), emptied: new Tally() };
  try {
    return await work((doubt) => tallies[doubt.kind].add(doubt));
  } finally {
    for (const [kind, tally] of Object.entries(tallies)) tally.report(kind as Doubt['kind']);
  }
}
