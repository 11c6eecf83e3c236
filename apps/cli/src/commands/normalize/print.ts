import { collapseWhitespace } from '@layout/normalize';
import { type ContentError, warn } from '../../errors.js';
import { type Block, inputName } from '../../input/reader.js';
import { write } from '../../output.js';
import type { NormalizeFlags } from './define.js';
import { describeChanges } from './diff.js';
import { readDocuments, sourceBytes, textBlocks } from './documents.js';
import type { Source } from './sources.js';

interface Text {
  /** What `--diff` calls it. */
  label: string;
  blocks: AsyncIterable<Block> | Block[];
}

/** Prints the canonical text of each document, or under `--diff` its changed places. */
export async function printTexts(sources: readonly Source[], flags: NormalizeFlags): Promise<void> {
  let lineIsOpen = false;
  for await (const { label, blocks } of readTexts(sources, flags)) {
    if (lineIsOpen) await write('\n');
    lineIsOpen = false;
    for await (const block of blocks) {
      if (flags.diff) {
        for (const lines of describeChanges(label, block)) await write(lines);
      } else {
        const addedEnd = flags.jsonl && !block.text.endsWith('\n') ? '\n' : '';
        await write(collapseWhitespace(block.text) + addedEnd);
        lineIsOpen = !flags.jsonl && block.text !== '' && !block.text.endsWith('\n');
      }
    }
  }
}

async function* readTexts(sources: readonly Source[], flags: NormalizeFlags): AsyncGenerator<Text> {
  const onSkip = (_: Source, error: ContentError): void => warn(`skipped ${error.message}`);
  if (flags.jsonl) {
    for await (const { id, analysisText } of readDocuments(sources, flags, { onSkip })) {
      yield { label: id, blocks: [{ text: analysisText, line: 1 }] };
    }
    return;
  }
  for (const source of sources) {
    const label = inputName(source.path);
    if (flags.skipInvalid) {
      // Only all of a file shows that it is valid, and a skipped one must print nothing.
      for await (const { analysisText } of readDocuments([source], flags, { onSkip })) {
        yield { label, blocks: [{ text: analysisText, line: 1 }] };
      }
    } else {
      yield { label, blocks: textBlocks(sourceBytes(source), label, { encoding: flags.encoding }) };
    }
  }
}
