// The forms in which data sets write a span.
import { Fault } from './faults.js';
import { checkKind, findField } from './json-line.js';
import type { JsonNode } from './raw-json.js';

/** The values that make up a span. It has an end, a copy, or both. */
export interface WrittenSpan {
  start: JsonNode;
  /** Without one, as in SQuAD, the span is as long as its copy. */
  end?: JsonNode;
  /** The string that repeats the text which it covers. */
  copy?: JsonNode;
  /** The object or the array that holds them, unless they lie in separate lists. */
  holder?: JsonNode;
}

/** One item of a field of spans. */
export interface WrittenAnnotation {
  /** All of it, unless it lies in separate lists. */
  node?: JsonNode;
  /** Label Studio's relations and choices have none, nor has a question with no answer. */
  span?: WrittenSpan;
}

/** The keys of a start and an end. The first pair that fits is taken. */
const OFFSET_KEYS = [
  ['start', 'end'],
  ['start_offset', 'end_offset'],
  ['answer_start', 'answer_end'],
];
export const COPY_KEY = 'text';
/** The `answer_start` of an answer that is not in the text. */
const NOWHERE = -1;

const FORMS =
  '[N, N], {"start": N, "end": N}, {"start_offset": N, "end_offset": N}, ' +
  '{"value": {"start": N, "end": N}} or {"answer_start": N, "text": "..."}';

/** What messages call an annotation. `field` is given if there are several. */
export function spanName(index: number, field?: string): string {
  return `span ${index + 1}${field === undefined ? '' : ` of "${field}"`}`;
}

/** Reads a field: a list of annotations, SQuAD's lists of starts and texts, one annotation, or `null`. */
export function readAnnotations(
  node: JsonNode,
  field: string,
  nameOf: (index: number) => string,
): WrittenAnnotation[] {
  const orRefuse = (
    annotation: WrittenAnnotation | undefined,
    index: number,
  ): WrittenAnnotation => {
    if (annotation) return annotation;
    throw new Fault('bad-span', `${nameOf(index)} must be ${FORMS}, with whole numbers`);
  };
  if (node.isObject) {
    if (findField(node, 'answer_start')?.isArray) return readColumns(node, field).map(orRefuse);
    const single = readAnnotation(node);
    if (single) return [single];
  }
  return checkKind(node, field, 'an array').members.map(readAnnotation).map(orRefuse);
}

function readAnnotation(node: JsonNode): WrittenAnnotation | undefined {
  const span = spanIn(node);
  if (span) return { node, span };
  if (!node.isObject) return undefined;
  const start = findField(node, 'answer_start');
  if (start) return readAnswer({ start, copy: copyIn(node), holder: node }, node);

  // What is left is Label Studio's: a relation between two results, or a result with a value.
  const value = findField(node, 'value');
  if (!value?.isObject) return findField(node, 'from_id') && { node };
  const inner = spanIn(value);
  if (inner) return { node, span: inner };
  // Offsets of another kind, such as a path into HTML, would go stale.
  const hasOffsets = [node, value].some(
    (each) => findField(each, 'start') ?? findField(each, 'end'),
  );
  return hasOffsets ? undefined : { node };
}

function spanIn(holder: JsonNode): WrittenSpan | undefined {
  if (holder.isArray) {
    const [start, end] = holder.members;
    return isOffset(start) && isOffset(end) ? { start, end, holder } : undefined;
  }
  for (const [startKey, endKey] of OFFSET_KEYS) {
    const start = findField(holder, startKey);
    const end = start && findField(holder, endKey);
    if (!isOffset(start) || !isOffset(end)) continue;
    if (startKey === 'answer_start' && start.value === NOWHERE) return undefined;
    return { start, end, copy: copyIn(holder), holder };
  }
  return undefined;
}

/** `{"text": [...], "answer_start": [...]}`, as Hugging Face's data sets have it. */
function readColumns(node: JsonNode, field: string): (WrittenAnnotation | undefined)[] {
  const [starts, copies, ends] = ['answer_start', COPY_KEY, 'answer_end'].map(
    (key) => findField(node, key)?.members,
  );
  if (!starts || copies?.length !== starts.length || (ends && ends.length !== starts.length)) {
    throw new Fault('bad-span', `the field "${field}" must have a "text" for each "answer_start"`);
  }
  return starts.map((start, at) => readAnswer({ start, end: ends?.[at], copy: copies[at] }));
}

function readAnswer(span: WrittenSpan, node?: JsonNode): WrittenAnnotation | undefined {
  const { start, end, copy } = span;
  if (start.value === NOWHERE) return { node };
  const isValid = isOffset(start) && (!end || isOffset(end)) && typeof copy?.value === 'string';
  return isValid ? { node, span } : undefined;
}

function isOffset(node: JsonNode | undefined): node is JsonNode & { value: number } {
  return Number.isInteger(node?.value);
}

/** A `text` that is no string is something else, such as the notes of Label Studio's text area. */
function copyIn(holder: JsonNode): JsonNode | undefined {
  const node = findField(holder, COPY_KEY);
  return typeof node?.value === 'string' ? node : undefined;
}
