import { GivenText } from './given-text.js';
import type { ReadingRules } from './inputs.js';
import { findField, parseObject, requireField } from './json-line.js';
import { MovedSpans } from './moved-spans.js';
import { editLine, type JsonNode, respell } from './raw-json.js';
import { type AnnotationList, hasWildcard, type SpansFields } from './spans-fields.js';

const ID_HINT = '--id-field names another, and --number-rows does without';

/** A line of a data set, taken apart by the names of its fields. */
export class DataLine {
  readonly object: JsonNode;
  /** None if rows are numbered and this one has no ID, or if no ID is asked for. */
  readonly idNode: JsonNode | undefined;
  readonly textNode: JsonNode;
  readonly text: GivenText;
  /** For each field of spans. */
  readonly lists: AnnotationList[][];
  readonly moved: MovedSpans;

  constructor(
    private line: string,
    spansFields: SpansFields,
    rules: ReadingRules,
    idField?: string,
  ) {
    const { textField = 'text' } = rules;
    const object = (this.object = parseObject(line));
    if (idField !== undefined) this.idNode = findId(object, idField, rules.numberRows);
    const hint = hasWildcard(textField)
      ? 'a line has one text, so put each item of the list on a line of its own'
      : '--text-field names another';
    this.textNode = requireField(object, textField, 'a string', hint);
    this.text = new GivenText(this.textNode.value as string, rules);
    this.lists = spansFields.find(object);
    this.moved = new MovedSpans(this.lists.flat(), () => this.text.mover);
  }

  /** The line as it came, with its text cleaned and its spans moved. */
  cleaned(): string {
    const edits = this.moved.edits('update');
    edits.set(this.textNode, respell(this.textNode, this.text.canonicalText));
    return editLine(this.line, edits);
  }
}

function findId(object: JsonNode, field: string, numberRows?: boolean): JsonNode | undefined {
  if (numberRows && (findField(object, field)?.value ?? null) === null) return undefined;
  return requireField(object, field, 'a string or a number', ID_HINT);
}
