import { restore } from '@layout/normalize';
import { Fault, quoteId } from '../documents/faults.js';
import { mapFromAnalysis, restoreGiven } from '../documents/line-ends.js';
import { SpanMover } from '../documents/span-mover.js';
import type { CorpusRecord } from '../format.js';
import type { RecordIndex } from './record-index.js';

/** A tracer of a long document is kept, since many lines may name it. This bounds them all. */
const MOST_KEPT_UNITS = 1 << 24;
const LEAST_KEPT_UNITS = 1 << 12;

/** Gives the way from a canonical text to the given one. It is made when it is first needed. */
export type Tracer = () => SpanMover;

export function tracerOf(record: CorpusRecord, needs: 'offsets' | 'text'): Tracer {
  // The record's changes take far more memory than the mover, so they are let go.
  let state: CorpusRecord | SpanMover = record;
  return () => (state instanceof SpanMover ? state : (state = moverOf(state, needs)));
}

function moverOf(record: CorpusRecord, needs: 'offsets' | 'text'): SpanMover {
  const { documentId, canonicalText, changes, source, offsetUnit } = record;
  const { analysisText, toSource } = restore(canonicalText, changes, { offsets: offsetUnit });
  const given = restoreGiven(analysisText, source, needs);
  if (given === undefined) {
    const reason =
      `${quoteId(documentId)} has mixed line ends, and an earlier release did not record ` +
      'their places; normalize it again to trace it';
    throw new Fault('missing-field', reason);
  }
  const toGiven = mapFromAnalysis(given);
  return new SpanMover(canonicalText, given, offsetUnit, (span) => toGiven(toSource(span)));
}

export function keptTracers(
  index: RecordIndex,
  needs: 'offsets' | 'text',
): (documentId: string) => Tracer {
  const kept = new Map<string, Tracer>();
  let keptUnits = 0;
  return (documentId) => {
    const known = kept.get(documentId);
    if (known) return known;
    const record = index.get(documentId);
    const tracer = tracerOf(record, needs);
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
