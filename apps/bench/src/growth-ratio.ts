import { quantile } from './compare.js';
import type { Subject } from './growth-subjects.js';
import type { Result } from './job.js';

export const FACTOR = 10;
export const GROWTH_LIMIT = 15;

/** A shorter turn would measure the clock and the scheduler. */
const LEAST_TURN_MS = 10;
const MOST_ROUNDS = 15;

/** Milliseconds for `calls` calls whose results all stay alive, as one long result does. */
function time(subject: Subject, text: string, calls: number): number {
  const started = performance.now();
  let turns = 0;
  do {
    const results = Array.from({ length: calls }, () => subject(text));
    if (results.includes(undefined)) throw new Error('a subject returned nothing');
    turns++;
  } while (performance.now() - started < LEAST_TURN_MS);
  return (performance.now() - started) / turns;
}

/**
 * How many times as long the long text takes as the short one: the median of the rounds. Garbage
 * collection and the machine make single rounds swing, so a ratio that looks high gets more of them.
 */
export function growthRatio(
  subject: Subject,
  short: string,
  long: string,
  leastRounds = 1,
): number {
  const ratios: number[] = [];
  const isSettled = (): boolean =>
    ratios.length >= leastRounds &&
    (ratios.length >= MOST_ROUNDS || quantile(ratios, 0.5) <= 1.25 * FACTOR);
  subject(short);
  while (!isSettled()) {
    const shortTime = time(subject, short, FACTOR) / FACTOR;
    ratios.push(time(subject, long, 1) / shortTime);
  }
  return quantile(ratios, 0.5);
}

/** A row for the worst of several ratios, with the range of them all. */
export function growthResult(job: string, ratios: [input: string, ratio: number][]): Result {
  const sorted = ratios.toSorted(([, a], [, b]) => b - a);
  const [input, ratio] = sorted[0];
  const least = sorted[sorted.length - 1][1];
  return {
    job,
    input,
    peer: 'a tenth as long',
    ratio,
    spread: [least, ratio],
    limit: GROWTH_LIMIT,
  };
}
