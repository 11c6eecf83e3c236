import { extremeTexts } from '@layout/fixtures';
import { FACTOR, growthRatio, growthResult } from '../growth-ratio.js';
import { loadSubjects } from '../growth-subjects.js';
import type { Result } from '../job.js';

const LENGTH = 100_000;

/** A row for each function, on the kind of text where it grows most. ONLY picks rows by name. */
export async function* run(): AsyncIterable<Result> {
  const [short, long] = [extremeTexts(LENGTH), extremeTexts(FACTOR * LENGTH)];
  for (const [name, subject] of Object.entries(await loadSubjects())) {
    if (!name.includes(process.env.ONLY ?? '')) continue;
    yield growthResult(
      name,
      Object.keys(short).map((kind) => [kind, growthRatio(subject, short[kind], long[kind])]),
    );
  }
}
