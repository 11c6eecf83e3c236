import { LayoutError, type Span } from '@layout/core';
import { normalize, offsetConverter, type OffsetUnit } from '@layout/normalize';
import type { Fault } from '../../errors.js';
import { type FieldText, toAnalysis } from './field-text.js';
import { splitMembers } from './raw-json.js';

/**
 * Takes an array of annotations on the text as it was given, both parsed and as JSON, and returns
 * that JSON with offsets in the canonical text. All else in it stays as it was written.
 */
export function mapSpans(
  annotations: unknown[],
  json: string,
  text: FieldText,
  unit: OffsetUnit,
): string | Fault {
  const normalized = normalize(text.analysis);
  const given = offsetConverter(text.given, unit);
  const canonical = offsetConverter(normalized.text, unit);
  const moved: string[] = [];
  const fault = (what: string): Fault => ({
    code: 'bad-span',
    reason: `span ${moved.length + 1} ${what}`,
  });
  for (const { value } of splitMembers(json)) {
    const span = readSpan(annotations[moved.length]);
    if (!span)
      return fault('must be {"start": N, "end": N, ...} or [N, N, ...], with whole numbers');
    const { start, end } = span;
    if (start > end) return fault(`(${start} to ${end}) ends before it starts`);
    if (start < 0 || end > given.length) {
      return fault(
        `(${start} to ${end}) is out of range: the text ends at ${given.length} with --offsets ${unit}`,
      );
    }
    try {
      const mapped = normalized.toCanonical({
        start: toAnalysis(text, given.toUtf16(start)),
        end: toAnalysis(text, given.toUtf16(end)),
      });
      moved.push(
        withOffsets(value, canonical.fromUtf16(mapped.start), canonical.fromUtf16(mapped.end)),
      );
    } catch (error) {
      if (!(error instanceof LayoutError)) throw error;
      return fault(`(${start} to ${end}) cuts a code point with --offsets ${unit}`);
    }
  }
  return `[${moved.join(',')}]`;
}

function readSpan(annotation: unknown): Span | undefined {
  const span = (
    Array.isArray(annotation) ? { start: annotation[0], end: annotation[1] } : annotation
  ) as Span | null;
  return span && Number.isInteger(span.start) && Number.isInteger(span.end) ? span : undefined;
}

function withOffsets(annotation: string, start: number, end: number): string {
  const members = splitMembers(annotation);
  if (annotation.startsWith('[')) {
    return `[${[start, end, ...members.slice(2).map(({ whole }) => whole)].join(',')}]`;
  }
  const moved = members.map(({ name, whole }) =>
    name === 'start' ? `"start":${start}` : name === 'end' ? `"end":${end}` : whole,
  );
  return `{${moved.join(',')}}`;
}
