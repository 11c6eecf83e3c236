import { hash } from 'node:crypto';
import { checkText } from '@layout/core';
import { clean } from '@layout/normalize';
import { type RecordSource, stepsOf, type Treatment } from '../format.js';
import { stringifyExactly } from './big-integers.js';
import { Fault } from './faults.js';
import type { InputOptions, InputDocument, InputPlace } from './inputs.js';
import { checkKind, findField, idOf, parseObject, requireField } from './json-line.js';
import { describeSource, mapToAnalysis, toAnalysisText } from './line-ends.js';
import { type JsonNode, nodeOf } from './raw-json.js';
import type { SpansFields } from './spans-fields.js';
import { moveAnnotations, type SpanMover, spanMover } from './spans.js';

/** A valid document, with all of its record but what cleaning gives. */
export interface Document {
  documentId: string;
  analysisText: string;
  /** `JSON.stringify(analysisText)`, if the source has just that. */
  analysisJson?: string;
  source: RecordSource;
  /** These three are JSON. The annotations are on the canonical text. */
  spans?: string;
  spansByField?: string;
  fields?: string;
}

export type ReadingRules = InputOptions & Treatment;

/** What `JSON.stringify` may write another way. */
const UNUSUAL_ESCAPE = /\\[u/]/;

const ID_HINT = '--id-field names another, and --number-rows does without';

export function fromObject(input: InputDocument, settings: ReadingRules): Document {
  const { documentId, text, encoding = 'utf-8', spans, fields } = input;
  if (typeof documentId !== 'string' || typeof text !== 'string') {
    throw new Fault('bad-field', 'a document needs a documentId and a text, both strings');
  }
  const analysisText = toAnalysisText(text);
  checkText(analysisText);
  const annotations = spans && checkKind(nodeOf(stringifyExactly(spans)), 'spans', 'an array');
  return {
    documentId,
    analysisText,
    source: describeSource(text, input.sha256 ?? hash('sha256', text), encoding),
    spans:
      spans === undefined ? undefined : annotationMapper(text, analysisText, settings)(annotations),
    fields: fields && stringifyExactly(fields),
  };
}

export function fromLine(
  line: string,
  { file = '-', line: row }: InputPlace,
  encoding: string,
  spansFields: SpansFields,
  settings: ReadingRules,
): Document {
  const { idField = 'id', textField = 'text' } = settings;
  const object = parseObject(line);
  const isNumbered = settings.numberRows && (findField(object, idField)?.value ?? null) === null;
  const id = isNumbered
    ? undefined
    : requireField(object, idField, 'a string or a number', ID_HINT);
  const text = requireField(object, textField, 'a string', '--text-field names another');
  const given = text.value as string;
  const analysisText = toAnalysisText(given);

  const { names } = spansFields;
  const annotations = spansFields.find(object);
  const map = annotationMapper(given, analysisText, settings);
  const isSeveral = names.length > 1;
  const mapped = annotations.map((node, at) => map(node, isSeveral ? ` of "${names[at]}"` : ''));
  const byField = names.map((name, at) => `${JSON.stringify(name)}:${mapped[at]}`);
  return {
    documentId: id ? idOf(id) : `${file}:${row}`,
    analysisText,
    analysisJson: analysisText === given && !UNUSUAL_ESCAPE.test(text.json) ? text.json : undefined,
    source: describeSource(given, hash('sha256', line), encoding),
    spans: mapped.at(-1),
    spansByField: isSeveral ? `{${byField.join(',')}}` : undefined,
    // Only the last field of spans becomes `spans`. The others stay here too, as they were written.
    fields: object.without([id, text, annotations.at(-1)].filter((node) => node !== undefined)),
  };
}

/** Moves annotations onto the canonical text. The text is cleaned only if there are any. */
function annotationMapper(
  given: string,
  analysisText: string,
  treatment: Treatment,
): (annotations: JsonNode | null | undefined, suffix?: string) => string {
  let move: SpanMover | undefined;
  return (annotations, suffix) => {
    if (!annotations?.members.length) return '[]';
    if (!move) {
      const toAnalysis = mapToAnalysis(given, analysisText);
      const { text, toCanonical } = clean(analysisText, stepsOf(treatment));
      move = spanMover(given, text, treatment.offsets, (span) => toCanonical(toAnalysis(span)));
    }
    return moveAnnotations(annotations, move, suffix);
  };
}
