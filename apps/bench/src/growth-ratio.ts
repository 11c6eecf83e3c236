import type { Subject } from './growth-subjects.js';
import type { Result } from './job.js';

export const FACTOR = 10;
export const GROWTH_LIMIT = 15;

/** A shorter turn would measure the clock and the scheduler. */
const LEAST_TURN_MS = 5;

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
 * How many times as long the long text takes as the short one, by the best time of each. Noise and
 * garbage collection only ever add time, so a ratio that looks high gets more rounds.
 */
export function growthRatio(
  subject: Subject,
  short: string,
  long: string,
  leastRounds = 1,
): number {
  const MOST_ROUNDS = 7;
  let [shortTime, longTime, ratio] = [Infinity, Infinity, Infinity];
  subject(short);
  for (
    let round = 0;
    round < leastRounds || (round < MOST_ROUNDS && ratio > 1.25 * FACTOR);
    round++
  ) {
    shortTime = Math.min(shortTime, time(subject, short, FACTOR) / FACTOR);
    longTime = Math.min(longTime, time(subject, long, 1));
    ratio = longTime / shortTime;
  }
  return ratio;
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
