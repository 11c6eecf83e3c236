import { hash } from 'node:crypto';
import { checkText } from '@layout/core';
import type { RecordSource } from '../format.js';
import { stringifyExactly } from './big-integers.js';
import { DataLine } from './data-line.js';
import { Fault } from './faults.js';
import { GivenText } from './given-text.js';
import type { CleanedDocument, Doubt, InputDocument, InputPlace, ReadingRules } from './inputs.js';
import { idOf } from './json-line.js';
import { describeSource } from './line-ends.js';
import { joinAnnotations, moveArray } from './moved-spans.js';
import { hasWildcard, type SpansFields } from './spans-fields.js';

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
  doubts: Doubt[];
  /** For those who want more than the record. The thread that writes that cleans the text itself. */
  cleaned(): CleanedDocument;
}

/** What `JSON.stringify` may write another way. */
const UNUSUAL_ESCAPE = /\\[u/]/;

export function fromObject(input: InputDocument, rules: ReadingRules): Document {
  const { documentId, text: given, encoding = 'utf-8', spans, fields } = input;
  if (typeof documentId !== 'string' || typeof given !== 'string') {
    throw new Fault('bad-field', 'a document needs a documentId and a text, both strings');
  }
  const text = new GivenText(given, rules);
  checkText(text.analysisText);
  const moved =
    spans === undefined ? undefined : moveArray(stringifyExactly(spans), () => text.mover);
  return {
    documentId,
    analysisText: text.analysisText,
    source: describeSource(given, input.sha256 ?? hash('sha256', given), encoding),
    spans: moved?.json,
    fields: fields && stringifyExactly(fields),
    doubts: moved?.doubts ?? [],
    cleaned: () => ({ documentId, canonicalText: text.canonicalText }),
  };
}

export function fromLine(
  json: string,
  { file = '-', line: row }: InputPlace,
  encoding: string,
  spansFields: SpansFields,
  rules: ReadingRules,
): Document {
  const line = new DataLine(json, spansFields, rules, rules.idField ?? 'id');
  const { object, idNode, textNode, text, lists, moved } = line;
  const { given, analysisText } = text;
  const documentId = idNode ? idOf(idNode) : `${file}:${row}`;

  const { names } = spansFields;
  const edits = moved.edits('keep');
  const mapped = lists.map((each) => joinAnnotations(each, edits));
  const byField = names.map((name, at) => `${JSON.stringify(name)}:${mapped[at]}`);
  // The last field of spans becomes `spans`. It stays among the fields too if that does not say all
  // that it did, such as which annotator made each span.
  const last = lists.at(-1)?.[0]?.node;
  const isInSpans = last && !last.isObject && !hasWildcard(names[names.length - 1]);
  const taken = [idNode, textNode, isInSpans ? last : undefined].filter((it) => it !== undefined);
  return {
    documentId,
    analysisText,
    analysisJson:
      analysisText === given && !UNUSUAL_ESCAPE.test(textNode.json) ? textNode.json : undefined,
    source: describeSource(given, hash('sha256', json), encoding),
    spans: mapped.at(-1),
    spansByField: names.length > 1 ? `{${byField.join(',')}}` : undefined,
    fields: object.rebuilt(new Map(), taken),
    doubts: moved.doubts(),
    cleaned: () => ({ documentId, canonicalText: text.canonicalText, jsonLine: line.cleaned() }),
  };
}
