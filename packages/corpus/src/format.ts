// The output folder, which docs/corpus.md defines. Fields may be added. None may be removed,
// renamed or given another meaning.
import { type NormalizationRecord, type OffsetUnit, RULE_NAME, type Step } from '@layout/normalize';

export const GENERATOR = 'layout normalize';
export const FILES = {
  records: 'records.jsonl',
  analysis: 'analysis.jsonl',
  manifest: 'manifest.json',
};

/** What records call a chain of steps. What a name means never changes. */
const STEPS_RULE_NAME = 'clean-v1';

/** Why a document is left out. All but `outside-link` stop a run, unless `skipInvalid` is set. */
export type FaultCode =
  | 'undecodable'
  | 'binary'
  | 'too-long'
  | 'not-a-file'
  | 'outside-link'
  | 'bad-json'
  | 'missing-field'
  | 'bad-field'
  | 'repeated-id'
  | 'bad-span';

/** A span, with whatever else is said about it. */
export type Annotation =
  | ((
      | { start: number; end: number }
      | { start_offset: number; end_offset: number }
      | { value: { start: number; end: number } }
      | { answer_start: number; text: string }
    ) &
      (object | Record<string, unknown>))
  | readonly [start: number, end: number, ...rest: unknown[]];

/** A step as JSON: its name, or the parts of its pattern. */
export type RecordedStep = string | { pattern: string; flags: string; replacement: string };

export type LineEnd = 'lf' | 'crlf' | 'cr';

/** How a document's source differs from its analysis text. */
export interface RecordSource {
  /** Of the file, or of the document's line. */
  sha256: string;
  /** The WHATWG name. */
  encoding: string;
  /** Whether the text began with one. */
  byteOrderMark: boolean;
  /** How many line ends of each kind there were. */
  lineEnds: { lf: number; crlf: number; cr: number };
  /** Only if the kinds are mixed: each run of one kind, in order. */
  lineEndRuns?: [kind: 'lf' | 'crlf' | 'cr', count: number][];
}

/** A line of `records.jsonl`. */
export interface CorpusRecord extends NormalizationRecord {
  /** In format 2, the steps that were run. */
  steps?: RecordedStep[];
  /** What the offsets of changes and annotations count. */
  offsetUnit: OffsetUnit;
  /** Where the analysis text came from. */
  source: RecordSource;
  /** The annotations, on the canonical text. Of several fields, those of the last. */
  spans?: Annotation[];
  /** If several fields held annotations: those of each, on the canonical text. */
  spansByField?: Record<string, Annotation[]>;
  /** The other fields of the document. An integer beyond ±(2⁵³ − 1) is a `bigint`. */
  fields?: Record<string, unknown>;
}

/** The counts of a whole run. Lengths are in code points. */
export interface Totals {
  /** The number of records. */
  documents: number;
  /** How many of them have a change. */
  changedDocuments: number;
  /** How many documents were left out. */
  skipped: number;
  /** The number of changes. */
  changedRuns: number;
  /** `analysisLength` less `canonicalLength`. */
  removedCodePoints: number;
  /** The length of all analysis texts. */
  analysisLength: number;
  /** The length of all canonical texts. */
  canonicalLength: number;
}

/** The content of `manifest.json`. */
export interface Manifest extends Pick<CorpusRecord, 'corpusId' | 'rule' | 'steps' | 'offsetUnit'> {
  /** 1 for the whitespace rule, and 2 for steps. */
  formatVersion: number;
  /** Marks a folder that may be replaced. */
  generator: string;
  /** The documents that were left out. */
  skipped: { file: string; line: number | null; code: FaultCode; reason: string }[];
  /** The counts of the whole run. */
  totals: Totals;
}

/** What a run does to each document. Without steps, that is the whitespace rule. */
export interface Treatment {
  steps?: readonly Step[];
  offsets: OffsetUnit;
}

export function stepsOf({ steps }: Treatment): readonly Step[] {
  return steps ?? ['whitespace'];
}

/** How the manifest and each record name a treatment. */
export function describeTreatment({
  steps,
  offsets,
}: Treatment): Pick<CorpusRecord, 'rule' | 'steps' | 'offsetUnit'> {
  const rule = steps ? STEPS_RULE_NAME : RULE_NAME;
  return { rule, steps: steps?.map(describeStep), offsetUnit: offsets };
}

function describeStep(step: Step): RecordedStep {
  if (typeof step === 'string') return step;
  return { pattern: step.pattern.source, flags: step.pattern.flags, replacement: step.replacement };
}
