import { breakOpportunities } from '@layout/linebreak';
import { LineBreaker } from 'linebreak';
import { compare } from '../compare.js';
import type { Result } from '../job.js';
import { texts } from '../texts.js';

function ours(text: string): number {
  const offsets = breakOpportunities(text);
  let sum = 0;
  for (let index = 0; index < offsets.length; index++) sum += offsets[index];
  return sum;
}

function linebreak(text: string): number {
  const breaker = new LineBreaker(text);
  let sum = 0;
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) sum += next.position;
  return sum;
}

export function* run(): Iterable<Result> {
  for (const input of ['Latin', 'Cyrillic', 'CJK', 'emoji'] as const) {
    const paragraphs = texts[input]();
    yield compare({
      job: 'breakOpportunities',
      input,
      target: 5,
      paragraphs,
      ours,
      peers: { linebreak },
    });
  }
}
