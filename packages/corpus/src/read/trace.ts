import { checkOptions, invalid, LayoutError } from '@layout/core';
import { parseDisguised, stringifyDisguised } from '../documents/big-integers.js';
import { Fault, quoteId } from '../documents/faults.js';
import type { Doubt, InvalidInput, JsonLines, SkipOptions } from '../documents/inputs.js';
import { idOf, parseObject, requireField } from '../documents/json-line.js';
import { moveArray, MovedSpans } from '../documents/moved-spans.js';
import { editLine, respell } from '../documents/raw-json.js';
import { rewriteLines, type RewrittenLine } from '../documents/rewrite-lines.js';
import { SpansFields } from '../documents/spans-fields.js';
import type { Annotation, CorpusRecord } from '../format.js';
import { RecordIndex } from './record-index.js';
import { keptTracers, tracerOf } from './tracers.js';

/** How lines are traced. A field's name may be a path, as for `writeCorpus`. */
export interface TraceOptions extends SkipOptions {
  /** The field with the ID of a record. Default: `documentId`. */
  idField?: string;
  /** The fields with annotations. Default: `spans`. If they are named, right copies of text are updated. */
  spansFields?: readonly string[];
  /** A field with the canonical text, which gets the text as it was given. */
  textField?: string;
  /** Gives each span the text that it covers in the source. */
  withText?: boolean;
  /** Is told of each annotation that is in doubt. */
  onDoubt?: (doubt: Doubt) => void;
}

/**
 * Moves annotations from a record's canonical text to the text as it was given, with its byte-order
 * mark and its own line ends. Offsets count in the record's `offsetUnit`.
 */
export function traceSpans<T extends Annotation>(record: CorpusRecord, spans: readonly T[]): T[] {
  checkOptions(record, 'record');
  if (!Array.isArray(spans)) throw invalid('spans must be an array');
  try {
    return parseDisguised(
      moveArray(stringifyDisguised(spans), tracerOf(record, 'offsets')).json,
    ) as T[];
  } catch (error) {
    throw error instanceof Fault ? new LayoutError('INVALID_DOCUMENT', error.message) : error;
  }
}

/** Takes lines with an ID and spans, in any order, and gives each with its spans traced. */
export async function* traceJsonLines(
  inputs: Iterable<JsonLines | InvalidInput> | AsyncIterable<JsonLines | InvalidInput>,
  folder: string,
  options: TraceOptions = {},
): AsyncIterable<string> {
  checkOptions(options);
  const { idField = 'documentId', textField } = options;
  const spansFields = new SpansFields(options.spansFields ?? ['spans']);
  const copyRule = options.withText ? 'add' : options.spansFields ? 'update' : 'keep';
  const needs = copyRule === 'keep' && textField === undefined ? 'offsets' : 'text';
  const tracerFor = keptTracers(await RecordIndex.read(folder), needs);

  function traceLine(line: string): RewrittenLine {
    const object = parseObject(line);
    const id = idOf(
      requireField(object, idField, 'a string or a number', '--id-field names another'),
    );
    const tracer = tracerFor(id);
    const moved = new MovedSpans(spansFields.find(object).flat(), tracer);
    const edits = moved.edits(copyRule);
    if (textField !== undefined) {
      const text = requireField(object, textField, 'a string');
      if (text.value !== tracer().from) {
        throw new Fault(
          'bad-field',
          `the field "${textField}" is not the canonical text of ${quoteId(id)}`,
        );
      }
      edits.set(text, respell(text, tracer().to));
    }
    // The spans of a record still have their copies from the source.
    const doubts = moved.doubts(({ copy }, { text }) => text !== '' && copy?.value === text);
    return { json: editLine(line, edits), doubts };
  }

  for await (const input of inputs) {
    for (const line of rewriteLines(input, traceLine, options)) yield line;
  }
  spansFields.checkAllSeen('--spans-field names another');
}
