import { type CleanedDocument, type Totals, writeCorpus } from '@layout/corpus';
import { BatchedOutput } from '../../batched-output.js';
import { reportingDoubts } from '../../doubts.js';
import { fileError, OutputClosed, warn } from '../../errors.js';
import { write } from '../../output.js';
import type { NormalizeFlags } from './define.js';
import { readInputs } from './inputs.js';
import { TextJoiner } from './print.js';
import { startProgress } from './progress.js';
import { type Inputs, sortSources } from './sources.js';

/** Normalizes all the sources into the output folder, and under `--print` prints them too. */
export async function writeFolder(
  { sources, roots }: Inputs,
  out: string,
  flags: NormalizeFlags,
): Promise<void> {
  // Node ignores this signal, so that a write past `ulimit -f` fails. The lock library would die of it.
  if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});
  // On one terminal, the bar would be drawn among the printed lines.
  const progress = flags.print && process.stdout.isTTY ? undefined : await startProgress(sources);
  const output = new BatchedOutput(writeWhileOpen());
  const inputs = readInputs(sortSources(sources), flags, (chunk) =>
    progress?.increment(chunk.length),
  );
  const format = formatter(flags);
  try {
    const totals = await reportingDoubts((onDoubt) =>
      writeCorpus(output.pace(inputs), out, {
        ...flags,
        corpusId: flags.corpus,
        spansFields: flags.spansField,
        sources: roots.map((path) => (path === '-' ? 0 : path)),
        onProgress: (documents) => progress?.update({ documents }),
        onCleaned: flags.print && ((document) => output.print(format(document))),
        onDoubt,
      }).finally(() => progress?.stop()),
    );
    warn(summary(totals, out, flags));
  } catch (error) {
    // The reader has already put a name to any failure of its own.
    throw fileError(out, error);
  }
}

function formatter({ print, jsonl }: NormalizeFlags): (document: CleanedDocument) => string {
  if (print === 'jsonl') return ({ jsonLine }) => `${jsonLine}\n`;
  const joiner = new TextJoiner(jsonl);
  return ({ canonicalText }) => joiner.startDocument() + joiner.add(canonicalText);
}

/** The folder is still wanted after a reader such as `head` has gone. */
function writeWhileOpen(): (text: string) => Promise<void> {
  let isOpen = true;
  return async (text) => {
    try {
      if (isOpen) await write(text);
    } catch (error) {
      if (!(error instanceof OutputClosed)) throw error;
      isOpen = false;
    }
  };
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
