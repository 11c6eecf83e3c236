import { checkText, invalid } from '@layout/core';
import { DocumentChecker } from '../documents/documents.js';
import type { CleanedDocument, CorpusInput, InputOptions } from '../documents/inputs.js';
import type { Totals } from '../format.js';
import { CorpusWriter } from './corpus-writer.js';
import { writeFolder } from './output-folder.js';
import { physicalPath, refuseOverlap } from './overlap.js';

/** How a folder is written. */
export interface WriteOptions extends InputOptions {
  /** Names the corpus in each record. Default: `corpus`. */
  corpusId?: string;
  /** Replaces an earlier output, if nothing else has been put in it. */
  force?: boolean;
  /** The paths or descriptors that are being read. The folder may not be, hold or lie inside one. */
  sources?: readonly (string | number)[];
  /** Is told the number of documents so far, after each input. */
  onProgress?: (documents: number) => void;
  /** Is given each document as it is written. The run waits for a promise that it returns. */
  onCleaned?: (document: CleanedDocument) => void | Promise<void>;
}

/**
 * Cleans documents into a folder, which appears whole or not at all. With `steps` it is in format
 * 2, and otherwise in format 1.
 */
export async function writeCorpus(
  documents: Iterable<CorpusInput> | AsyncIterable<CorpusInput>,
  folder: string,
  options: WriteOptions = {},
): Promise<Totals> {
  const checker = new DocumentChecker(options);
  const { corpusId = 'corpus', force = false, sources = [], onCleaned } = options;
  checkText(corpusId, 'corpusId');
  checkText(folder, 'folder');
  if (folder === '') throw invalid('folder must not be empty');
  const target = physicalPath(folder);
  refuseOverlap(folder, target, sources);
  return writeFolder({ out: folder, target, force }, async (draft) => {
    const writer = new CorpusWriter(draft, corpusId, checker.settings);
    try {
      for await (const input of documents) {
        for (const found of checker.check(input)) {
          if ('documentId' in found) writer.add(found);
          else writer.skip(found);
          if (onCleaned && 'documentId' in found) await onCleaned(found.cleaned());
          if (writer.isBehind) await writer.catchUp();
        }
        options.onProgress?.(writer.documents);
        await writer.catchUp();
      }
      checker.finish();
      return await writer.finish();
    } finally {
      await writer.close();
    }
  });
}
