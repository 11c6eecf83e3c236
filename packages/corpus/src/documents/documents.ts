import { checkOptions, MAX_TEXT_LENGTH } from '@layout/core';
import { clean } from '@layout/normalize';
import { Fault, quoteId, refuse, refuseInput, reportDoubts } from './faults.js';
import {
  type CorpusInput,
  type InputOptions,
  type InputPlace,
  type InvalidInput,
  type ReadingRules,
  readingRules,
} from './inputs.js';
import { eachLine } from './json-line.js';
import { type Document, fromLine, fromObject } from './parse-document.js';
import { SeenIds } from './seen-ids.js';
import { SpansFields } from './spans-fields.js';

/** No named step makes a text over 18 times as long, so this much stays within the limit. */
const SAFE_LENGTH = MAX_TEXT_LENGTH / 18;

/** Turns the inputs of one run into valid documents, each with an ID of its own. */
export class DocumentChecker {
  readonly settings: ReadingRules;
  #ids = new SeenIds();
  #spansFields: SpansFields;

  constructor(options: InputOptions) {
    this.settings = readingRules(options);
    this.#spansFields = new SpansFields(options.spansFields ?? []);
  }

  /** The documents of an input in order, with each that is left out in its place. */
  *check(input: CorpusInput): Generator<Document | InvalidInput> {
    checkOptions(input, 'a document');
    const { settings } = this;
    if ('jsonLines' in input) {
      const { encoding = 'utf-8' } = input;
      for (const [json, place] of eachLine(input)) {
        yield this.#attempt(place, () =>
          fromLine(json, place, encoding, this.#spansFields, settings),
        );
      }
    } else if (isInvalid(input)) {
      yield refuseInput(input, settings);
    } else {
      yield this.#attempt(input, () => fromObject(input, settings));
    }
  }

  /** Call this after the last input. */
  finish(): void {
    this.#spansFields.checkAllSeen('--spans-field names another');
  }

  /** Cleaning comes later, where a result that is too long could only stop the run. */
  #checkGrowth({ analysisText }: Document): void {
    const { skipInvalid, steps } = this.settings;
    if (skipInvalid && steps && analysisText.length > SAFE_LENGTH) clean(analysisText, steps);
  }

  #attempt(place: InputPlace, parse: () => Document): Document | InvalidInput {
    let document;
    try {
      document = parse();
      this.#checkGrowth(document);
      if (!this.#ids.add(document.documentId)) {
        throw new Fault('repeated-id', `repeated ID ${quoteId(document.documentId)}`);
      }
    } catch (error) {
      return refuse(error, place, this.settings);
    }
    if (document.doubts.length > 0) {
      // A document that has no line is known by its ID.
      const named = place.line ? place : { path: `document ${quoteId(document.documentId)}` };
      reportDoubts(document.doubts, named, this.settings);
    }
    return document;
  }
}

function isInvalid(input: CorpusInput): input is InvalidInput {
  return 'reason' in input && !('text' in input);
}

/** The documents that `writeCorpus` would take from these inputs, with nothing written. */
export async function* readDocuments(
  inputs: Iterable<CorpusInput> | AsyncIterable<CorpusInput>,
  options: InputOptions = {},
): AsyncIterable<{ documentId: string; analysisText: string }> {
  const checker = new DocumentChecker(options);
  for await (const input of inputs) {
    for (const found of checker.check(input)) {
      if ('documentId' in found)
        yield { documentId: found.documentId, analysisText: found.analysisText };
    }
  }
  checker.finish();
}
