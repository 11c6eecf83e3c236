import { checkOptions, LayoutError } from '@layout/core';
import { restore } from '@layout/normalize';
import { parseDisguised, stringifyDisguised } from '../documents/big-integers.js';
import { Fault, quoteId, refuse } from '../documents/faults.js';
import type { InvalidInput, JsonLines, SkipOptions } from '../documents/inputs.js';
import { eachLine, idOf, parseObject, requireField } from '../documents/json-line.js';
import { mapFromAnalysis, restoreGiven } from '../documents/line-ends.js';
import { nodeOf } from '../documents/raw-json.js';
import { SpansFields } from '../documents/spans-fields.js';
import { moveAnnotations, type SpanMover, spanMover } from '../documents/spans.js';
import type { Annotation, CorpusRecord } from '../format.js';
import { RecordIndex } from './record-index.js';

/** A tracer of a long document is kept, since many lines may name it. This bounds them all. */
const MOST_KEPT_UNITS = 1 << 24;
const LEAST_KEPT_UNITS = 1 << 12;

/**
 * Moves annotations from a record's canonical text to the text as it was given, with its byte-order
 * mark and its own line ends. Offsets count in the record's `offsetUnit`.
 */
export function traceSpans<T extends Annotation>(record: CorpusRecord, spans: readonly T[]): T[] {
  checkOptions(record, 'record');
  if (!Array.isArray(spans)) throw new LayoutError('INVALID_ARGUMENT', 'spans must be an array');
  try {
    return parseDisguised(
      moveAnnotations(nodeOf(stringifyDisguised(spans)), tracerOf(record)),
    ) as T[];
  } catch (error) {
    throw error instanceof Fault ? new LayoutError('INVALID_DOCUMENT', error.message) : error;
  }
}

/** Takes lines of `{"documentId", "spans"}` in any order, and gives each with its spans traced. */
export async function* traceJsonLines(
  inputs: Iterable<JsonLines | InvalidInput> | AsyncIterable<JsonLines | InvalidInput>,
  folder: string,
  options: SkipOptions = {},
): AsyncIterable<string> {
  checkOptions(options);
  const tracerFor = keptTracers(await RecordIndex.read(folder));
  const spansFields = new SpansFields(['spans']);

  function traceLine(line: string): string {
    const object = parseObject(line);
    const move = tracerFor(idOf(requireField(object, 'documentId', 'a string or a number')));
    const [spans] = spansFields.find(object);
    if (!spans?.members.length) return line;
    const traced = spans.label + moveAnnotations(spans, move);
    return object.holding(object.members.map((each) => (each === spans ? traced : each.whole)));
  }

  for await (const input of inputs) {
    if ('reason' in input) {
      refuse(new Fault(input.code, input.reason), input, options);
      continue;
    }
    for (const [line, place] of eachLine(input)) {
      try {
        yield traceLine(line);
      } catch (error) {
        refuse(error, place, options);
      }
    }
  }
  spansFields.checkAllSeen('nothing was traced');
}

function tracerOf(record: CorpusRecord): SpanMover {
  const { documentId, canonicalText, changes, source, offsetUnit } = record;
  const { analysisText, toSource } = restore(canonicalText, changes, { offsets: offsetUnit });
  const given = restoreGiven(analysisText, source);
  if (given === undefined) {
    const reason =
      `${quoteId(documentId)} has mixed line ends, and an earlier release did not record ` +
      'their places; normalize it again to trace it';
    return () => {
      throw new Fault('missing-field', reason);
    };
  }
  const toGiven = mapFromAnalysis(given);
  return spanMover(canonicalText, given, offsetUnit, (span) => toGiven(toSource(span)));
}

function keptTracers(index: RecordIndex): (documentId: string) => SpanMover {
  const kept = new Map<string, SpanMover>();
  let keptUnits = 0;
  return (documentId) => {
    const known = kept.get(documentId);
    if (known) return known;
    const record = index.get(documentId);
    const tracer = tracerOf(record);
    const { length } = record.canonicalText;
    if (length < LEAST_KEPT_UNITS) return tracer;
    if ((keptUnits += length) > MOST_KEPT_UNITS) {
      kept.clear();
      keptUnits = length;
    }
    kept.set(record.documentId, tracer);
    return tracer;
  };
}
