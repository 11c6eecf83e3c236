import {
  COPY_KEY,
  readAnnotations,
  spanName,
  type WrittenAnnotation,
  type WrittenSpan,
} from './annotations.js';
import type { Doubt } from './inputs.js';
import { findField } from './json-line.js';
import { type Edits, type JsonNode, nodeOf, respell } from './raw-json.js';
import type { MovedSpan, SpanMover } from './span-mover.js';
import type { AnnotationList } from './spans-fields.js';

/**
 * What becomes of the copy that a span has of its text: it stays, a right one is updated, or every
 * span gets one. A right copy that stands for the span's end is always updated.
 */
export type CopyRule = 'keep' | 'update' | 'add';

/** The spans of one document in their new text, ready to be written in the form that they came in. */
export class MovedSpans {
  /** By the node of its start, so that a span that two paths lead to is moved once. */
  #spans = new Map<JsonNode, [WrittenSpan, MovedSpan]>();

  /** `getMover` is called only if there is a span, since it may have to clean a text. */
  constructor(lists: readonly AnnotationList[], getMover: () => SpanMover) {
    for (const { annotations, nameOf } of lists) {
      annotations.forEach(({ span }, index) => {
        if (span) this.#spans.set(span.start, [span, getMover().move(span, nameOf(index))]);
      });
    }
  }

  /** `isSettled` may say that a span is not in doubt after all. */
  doubts(isSettled?: (span: WrittenSpan, moved: MovedSpan) => boolean): Doubt[] {
    const doubts = [];
    for (const [span, moved] of this.#spans.values()) {
      if (moved.doubt && !isSettled?.(span, moved)) doubts.push(moved.doubt);
    }
    return doubts;
  }

  edits(rule: CopyRule): Edits {
    const edits: Edits = new Map();
    // In the user's own shape, an offset that did not move keeps its spelling, such as `4.0`.
    const offsetJson = ({ json, value }: JsonNode, offset: number): string =>
      rule !== 'keep' && offset === value ? json : String(offset);
    for (const [{ start, end, copy, holder }, moved] of this.#spans.values()) {
      edits.set(start, offsetJson(start, moved.start));
      if (end) edits.set(end, offsetJson(end, moved.end));
      if (copy) {
        const isRight = moved.doubt?.kind !== 'wrong-text';
        const follows = end ? rule === 'add' || (rule === 'update' && isRight) : isRight;
        if (follows) edits.set(copy, respell(copy, moved.text));
      } else if (rule === 'add' && holder) addCopy(edits, holder, JSON.stringify(moved.text));
    }
    return edits;
  }
}

function addCopy(edits: Edits, holder: JsonNode, json: string): void {
  const other = findField(holder, COPY_KEY);
  if (other) {
    // Anything but `null` there is the user's data.
    if (other.value === null) edits.set(other, json);
    return;
  }
  const last = holder.members[holder.members.length - 1];
  const label = holder.isArray ? '' : `"${COPY_KEY}":`;
  edits.set(last, `${edits.get(last) ?? last.json},${label}${json}`);
}

/** The annotations of some lists as one JSON array, as a record holds them. */
export function joinAnnotations(lists: readonly AnnotationList[], edits: Edits): string {
  const annotations = lists.flatMap((list) => list.annotations);
  return `[${annotations.flatMap((each) => annotationJson(each, edits) ?? []).join(',')}]`;
}

function annotationJson({ node, span }: WrittenAnnotation, edits: Edits): string | undefined {
  if (node || !span?.copy) return node?.rebuilt(edits);
  // It lay in separate lists, and becomes an object with their keys.
  const [copy, start, end] = [span.copy, span.start, span.end].map(
    (it) => it && (edits.get(it) ?? it.json),
  );
  return `{"${COPY_KEY}":${copy},"answer_start":${start}${end ? `,"answer_end":${end}` : ''}}`;
}

/** Moves a JSON array of annotations that a caller gave, and gives it as a record holds it. */
export function moveArray(
  json: string,
  getMover: () => SpanMover,
): { json: string; doubts: Doubt[] } {
  const node = nodeOf(json);
  const lists = [{ node, annotations: readAnnotations(node, 'spans', spanName), nameOf: spanName }];
  const moved = new MovedSpans(lists, getMover);
  return { json: joinAnnotations(lists, moved.edits('keep')), doubts: moved.doubts() };
}
