import { checkChoice, checkOptions, type LayoutError } from '@layout/core';
import { clean, type OffsetUnit, type Step } from '@layout/normalize';
import type { Annotation, FaultCode, Treatment } from '../format.js';

/** Where an input came from. */
export interface InputPlace {
  /** What the manifest calls its file. Default: `-`. */
  file?: string;
  /** What messages call its file. It never reaches the output. Default: `file`. */
  path?: string;
  /** The number of its first line in that file, from 1. */
  line?: number;
}

/** One document. */
export interface InputDocument extends InputPlace {
  /** No other document of the run may have it. */
  documentId: string;
  /** The text as it was given, with any byte-order mark and with its own line ends. */
  text: string;
  /** Annotations on that text. */
  spans?: readonly Annotation[] | null;
  /** Anything else to keep in its record. */
  fields?: Record<string, unknown>;
  /** Of its source, in hex. Default: that of the text in UTF-8. */
  sha256?: string;
  /** What it was decoded from. Default: `utf-8`. */
  encoding?: string;
}

/** Documents as JSON, one on each line. Their other fields are kept exactly as they are written. */
export interface JsonLines extends InputPlace {
  /** Whole lines: all of a file, or a part. */
  jsonLines: string;
  /** What they were decoded from. Default: `utf-8`. */
  encoding?: string;
}

/** A file or a line that the caller could not read. It counts as an invalid document. */
export interface InvalidInput extends InputPlace {
  /** The kind of fault. */
  code: FaultCode;
  /** The fault in words. */
  reason: string;
}

/** Any source of documents. */
export type CorpusInput = InputDocument | JsonLines | InvalidInput;

/** What becomes of invalid input. By default the first throws `INVALID_DOCUMENT`. */
export interface SkipOptions {
  /** Leaves it out, and goes on. */
  skipInvalid?: boolean;
  /** Is told of each one that is left out. */
  onSkip?: (error: LayoutError) => void;
}

/** An annotation that was moved, but may not mean what it should. */
export interface Doubt {
  /** Its copy of its text is not what its offsets cover, or all that it covered was removed. */
  kind: 'wrong-text' | 'emptied';
  /** Where it is and what is wrong, in words that may change. */
  message: string;
  /** The units in which its offsets would cover its copy. */
  fittingUnits: OffsetUnit[];
}

/** A document after cleaning. */
export interface CleanedDocument {
  /** As in its record. */
  documentId: string;
  /** The result of the rule or the steps. */
  canonicalText: string;
  /** If it came as a line of JSON: what `cleanJsonLines` makes of that. */
  jsonLine?: string;
}

/** How documents are read and cleaned. A field's name may be a path such as `data.text`. */
export interface InputOptions extends SkipOptions {
  /** The steps of `clean`. Default: the whitespace rule. */
  steps?: readonly Step[];
  /** What offsets count, in and out. Default: `'codepoint'`, as in the command. */
  offsets?: OffsetUnit;
  /** In JSON Lines, the field with the ID. Default: `id`. */
  idField?: string;
  /** In JSON Lines, the field with the text. Default: `text`. */
  textField?: string;
  /** In JSON Lines, the fields with annotations. In these paths, `*` is each item of a list. */
  spansFields?: readonly string[];
  /** Gives a line with no ID that of `FILE:LINE`. */
  numberRows?: boolean;
  /** Is told of each annotation that is in doubt. */
  onDoubt?: (doubt: Doubt) => void;
}

export type ReadingRules = InputOptions & Treatment;

/** Refuses bad options before any work is done. */
export function readingRules(options: InputOptions): ReadingRules {
  checkOptions(options);
  const offsets = checkChoice(options.offsets, 'offsets', ['codepoint', 'utf16', 'utf8']);
  if (options.steps !== undefined) clean('', options.steps);
  return { ...options, offsets };
}
