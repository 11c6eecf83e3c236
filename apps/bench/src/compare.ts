import type { Contender, Result } from './job.js';
import { inMixedKinds } from './texts.js';

const ROUNDS = 11;
const WARM_UP_MS = 200;
const TURN_MS = 40;

interface Comparison extends Pick<Result, 'job' | 'input' | 'target'> {
  paragraphs: string[];
  ours: Contender;
  peers: Record<string, Contender>;
}

/** Reading a character makes the engine finish a string that it has only promised to join. */
export const use = (text: string): number => text.length + (text.charCodeAt(text.length >> 1) | 0);

/** Milliseconds for one pass over the inputs, averaged over at least `duration`. */
export function timePass(contender: Contender, inputs: string[], duration: number): number {
  const started = performance.now();
  let passes = 0;
  let used = 0;
  do {
    for (const input of inputs) used += contender(input);
    passes++;
  } while (performance.now() - started < duration);
  if (Number.isNaN(used)) throw new Error('a contender returned no number');
  return (performance.now() - started) / passes;
}

/** The value below which `share` of the values lie. */
export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)];
}

/** Sums up rounds in which we and a peer each took one turn. */
export function summarize(
  ours: number[],
  peer: number[],
): Pick<Result, 'ratio' | 'amounts' | 'spread'> {
  const amounts: [number, number] = [quantile(ours, 0.5), quantile(peer, 0.5)];
  const ratios = ours.map((time, round) => peer[round] / time);
  return {
    ratio: amounts[1] / amounts[0],
    amounts,
    spread: [quantile(ratios, 0.25), quantile(ratios, 0.75)],
  };
}

/** Runs us and the peers in turns, and compares us with the fastest of them, for a million UTF-16 units. */
export function compare({ paragraphs, ours, peers, ...labels }: Comparison): Result {
  const inputs = inMixedKinds(paragraphs);
  const entries = Object.entries({ ours, ...peers }).map(([name, contender]) => {
    timePass(contender, inputs, WARM_UP_MS);
    return { name, contender, times: [] as number[] };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { contender, times } of entries) times.push(timePass(contender, inputs, TURN_MS));
  }
  const [us, ...others] = entries;
  const [fastest] = others.sort((a, b) => quantile(a.times, 0.5) - quantile(b.times, 0.5));
  const units = inputs.reduce((sum, input) => sum + input.length, 0);
  const perMillion = (times: number[]): number[] => times.map((time) => (time * 1e6) / units);
  return {
    ...labels,
    peer: fastest.name,
    ...summarize(perMillion(us.times), perMillion(fastest.times)),
    speed: units / quantile(us.times, 0.5) / 1000,
  };
}
