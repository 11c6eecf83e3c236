import { clean, collapseWhitespace, type Step } from '@layout/normalize';
import { warnOfSkipped } from '../../errors.js';
import { inputName } from '../../input/reader.js';
import { write } from '../../output.js';
import type { NormalizeFlags } from './define.js';
import { describeChanges } from './diff.js';
import { readInputs, textBlocks } from './inputs.js';
import type { Source } from './sources.js';

/** These look past a line end, so they need all of a document at once. */
const DOCUMENT_STEPS: Step[] = ['trim', 'dehyphenate'];

interface Text {
  /** What `--diff` calls it. */
  label: string;
  blocks: AsyncIterable<{ text: string; line: number }> | { text: string; line: number }[];
}

/** Prints the canonical text of each document, or under `--diff` its changed places. */
export async function printTexts(sources: readonly Source[], flags: NormalizeFlags): Promise<void> {
  const { steps } = flags;
  const joiner = new TextJoiner(flags.jsonl);
  for await (const { label, blocks } of readTexts(sources, flags)) {
    await write(joiner.startDocument());
    for await (const { text, line } of blocks) {
      if (flags.diff) {
        for (const lines of describeChanges(label, text, line, steps)) await write(lines);
      } else {
        await write(joiner.add(steps ? clean(text, steps).text : collapseWhitespace(text)));
      }
    }
  }
}

/** Gives what to print so that each document starts on a new line. One of JSON Lines also ends its own. */
export class TextJoiner {
  #lineIsOpen = false;

  constructor(private jsonl = false) {}

  startDocument(): string {
    const lineEnd = this.#lineIsOpen ? '\n' : '';
    this.#lineIsOpen = false;
    return lineEnd;
  }

  add(canonical: string): string {
    const isUnended = !canonical.endsWith('\n');
    this.#lineIsOpen = !this.jsonl && canonical !== '' && isUnended;
    return this.jsonl && isUnended ? `${canonical}\n` : canonical;
  }
}

async function* readTexts(sources: readonly Source[], flags: NormalizeFlags): AsyncGenerator<Text> {
  if (flags.jsonl) return yield* wholeTexts(sources, flags);
  // Only all of a file shows that it is valid, and a skipped one must print nothing.
  const isWhole = flags.skipInvalid || flags.steps?.some((step) => DOCUMENT_STEPS.includes(step));
  for (const source of sources) {
    const label = inputName(source.path);
    if (isWhole) yield* wholeTexts([source], flags, label);
    else yield { label, blocks: textBlocks(source, { encoding: flags.encoding }) };
  }
}

async function* wholeTexts(
  sources: readonly Source[],
  flags: NormalizeFlags,
  label?: string,
): AsyncGenerator<Text> {
  // Only here, so that the command starts quickly as a filter.
  const { readDocuments } = await import('@layout/corpus');
  const documents = readDocuments(readInputs(sources, flags), { ...flags, onSkip: warnOfSkipped });
  for await (const { documentId, analysisText } of documents) {
    yield { label: label ?? documentId, blocks: [{ text: analysisText, line: 1 }] };
  }
}
