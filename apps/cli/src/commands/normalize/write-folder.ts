import { type Totals, writeCorpus } from '@layout/corpus';
import { fileError, warn } from '../../errors.js';
import type { NormalizeFlags } from './define.js';
import { readInputs } from './inputs.js';
import { startProgress } from './progress.js';
import { type Inputs, sortSources } from './sources.js';

/** Normalizes all the sources into the output folder. */
export async function writeFolder(
  { sources, roots }: Inputs,
  out: string,
  flags: NormalizeFlags,
): Promise<void> {
  // Node ignores this signal, so that a write past `ulimit -f` fails. The lock library would die of it.
  if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});
  const progress = await startProgress(sources);
  const inputs = readInputs(sortSources(sources), flags, (chunk) =>
    progress?.increment(chunk.length),
  );
  try {
    const totals = await writeCorpus(inputs, out, {
      ...flags,
      corpusId: flags.corpus,
      spansFields: flags.spansField,
      sources: roots.map((path) => (path === '-' ? 0 : path)),
      onProgress: (documents) => progress?.update({ documents }),
    }).finally(() => progress?.stop());
    warn(summary(totals, out, flags));
  } catch (error) {
    // The reader has already put a name to any failure of its own.
    throw fileError(out, error);
  }
}

function summary(totals: Totals, out: string, { steps }: NormalizeFlags): string {
  const { documents, changedDocuments, changedRuns, removedCodePoints, skipped } = totals;
  const count = (number: number, noun: string): string =>
    `${number} ${noun}${number === 1 ? '' : 's'}`;
  const changes = steps
    ? count(changedRuns, 'replacement')
    : `${count(changedRuns, 'run')} collapsed`;
  const difference = count(Math.abs(removedCodePoints), 'code point');
  return (
    `wrote ${count(documents, 'document')} to ${out}: ${changedDocuments} changed, ${changes}, ` +
    `${difference} ${removedCodePoints < 0 ? 'added' : 'removed'}` +
    (skipped > 0 ? `; skipped ${skipped}, listed in manifest.json` : '')
  );
}
