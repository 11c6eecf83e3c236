import { LayoutError, type Span } from '@layout/core';
import { type Normalized, offsetConverter, type OffsetUnit } from '@layout/normalize';
import type { Fault } from '../../errors.js';
import { type FieldText, toAnalysis } from './field-text.js';
import { splitItems, splitMembers } from './raw-json.js';

/** An annotation as it was written, with a way to write it again with other offsets. */
interface Annotation {
  start?: string;
  end?: string;
  moveTo(span: Span): string;
}

/**
 * Takes a JSON array of annotations on the text as it was given, and returns the same array on
 * the canonical text. All but their offsets stays as it was written.
 */
export function mapSpans(
  json: string,
  text: FieldText,
  normalized: Normalized,
  unit: OffsetUnit,
): string | Fault {
  const given = offsetConverter(text.given, unit);
  const canonical = offsetConverter(normalized.text, unit);
  const moved = [];
  for (const item of splitItems(json)) {
    const annotation = readAnnotation(item);
    const fault = (what: string): Fault => ({
      code: 'bad-span',
      reason: `span ${moved.length + 1} ${what}`,
    });
    const [start, end] = [Number(annotation?.start), Number(annotation?.end)];
    if (!annotation || !Number.isInteger(start) || !Number.isInteger(end)) {
      return fault('must be {"start": N, "end": N, ...} or [N, N, ...], with whole numbers');
    }
    if (start > end) return fault(`(${start} to ${end}) ends before it starts`);
    if (start < 0 || end > given.length) {
      return fault(
        `(${start} to ${end}) is out of range: the text ends at ${given.length} with --offsets ${unit}`,
      );
    }
    try {
      const span = normalized.toCanonical({
        start: toAnalysis(text, given.toUtf16(start)),
        end: toAnalysis(text, given.toUtf16(end)),
      });
      moved.push(
        annotation.moveTo({
          start: canonical.fromUtf16(span.start),
          end: canonical.fromUtf16(span.end),
        }),
      );
    } catch (error) {
      if (!(error instanceof LayoutError)) throw error;
      return fault(`(${start} to ${end}) cuts a code point with --offsets ${unit}`);
    }
  }
  return `[${moved.join(',')}]`;
}

function readAnnotation(json: string): Annotation | undefined {
  if (json.startsWith('[')) {
    const [start, end, ...rest] = splitItems(json);
    return { start, end, moveTo: (span) => `[${[span.start, span.end, ...rest].join(',')}]` };
  }
  if (!json.startsWith('{')) return undefined;
  const members = splitMembers(json);
  return {
    start: members.findLast(({ name }) => name === 'start')?.value,
    end: members.findLast(({ name }) => name === 'end')?.value,
    moveTo(span) {
      const moved = members.map(({ name, whole }) =>
        name === 'start' || name === 'end' ? `"${name}":${span[name]}` : whole,
      );
      return `{${moved.join(',')}}`;
    },
  };
}
