import { fileError, warn } from '../../errors.js';
import type { NormalizeFlags } from './define.js';
import { readDocuments } from './documents.js';
import { CorpusWriter, type Totals } from './format.js';
import { writeFolder } from './output-folder.js';
import { physicalPath, refuseOverlap } from './overlap.js';
import { Progress } from './progress.js';
import { type Inputs, sortSources, type Source } from './sources.js';

/** Normalizes all the sources into the output folder. */
export async function writeCorpus(
  inputs: Inputs,
  out: string,
  flags: NormalizeFlags,
): Promise<void> {
  try {
    const target = physicalPath(out);
    refuseOverlap(out, target, inputs.roots);
    const totals = await writeFolder({ out, target, force: flags.force ?? false }, (folder) =>
      fill(folder, sortSources(inputs.sources), flags),
    );
    warn(summary(totals, out));
  } catch (error) {
    // The reader has already put a name to any failure of its own.
    throw fileError(out, error);
  }
}

async function fill(folder: string, sources: Source[], flags: NormalizeFlags): Promise<Totals> {
  const writer = new CorpusWriter(folder, flags.corpus, flags.offsets);
  const progress = new Progress(sources);
  const batches = readDocuments(sources, flags, {
    async onBytes(count) {
      await progress.advance(count, writer.documents);
      await writer.ready();
    },
    onSkip: (source, error) => writer.skip(source, error),
  });
  try {
    for await (const batch of batches) for (const document of batch) writer.add(document);
    return await writer.finish();
  } finally {
    progress.clear();
    await writer.close();
  }
}

function summary(
  { documents, changedDocuments, changedRuns, removedCodePoints, skipped }: Totals,
  out: string,
): string {
  const count = (number: number, noun: string): string =>
    `${number} ${noun}${number === 1 ? '' : 's'}`;
  return (
    `wrote ${count(documents, 'document')} to ${out}: ${changedDocuments} changed, ` +
    `${count(changedRuns, 'run')} collapsed, ${count(removedCodePoints, 'code point')} removed` +
    (skipped > 0 ? `; skipped ${skipped} invalid, listed in manifest.json` : '')
  );
}
