export { readDocuments } from './documents/documents.js';
export type {
  CleanedDocument,
  CorpusInput,
  Doubt,
  InputOptions,
  InputDocument,
  InputPlace,
  InvalidInput,
  JsonLines,
  SkipOptions,
} from './documents/inputs.js';
export { cleanJsonLines } from './documents/rewrite-lines.js';
export type {
  Annotation,
  CorpusRecord,
  FaultCode,
  Manifest,
  RecordedStep,
  RecordSource,
  Totals,
} from './format.js';
export { readCorpus } from './read/read-corpus.js';
export type { Corpus } from './read/read-corpus.js';
export { traceJsonLines, traceSpans } from './read/trace.js';
export type { TraceOptions } from './read/trace.js';
export { writeCorpus } from './write/write-corpus.js';
export type { WriteOptions } from './write/write-corpus.js';
