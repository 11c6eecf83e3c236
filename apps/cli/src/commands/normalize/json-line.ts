import { hash } from 'node:crypto';
import type { Fault } from '../../errors.js';
import { columnAt } from '../../input/lines.js';
import type { NormalizeFlags } from './define.js';
import type { Document } from './documents.js';
import { decodeField } from './field-text.js';
import { type Member, splitMembers } from './raw-json.js';
import { mapSpans } from './spans.js';

/** Each kind of JSON value can be told by its first character. */
const KINDS = { 'a string': /^"/, 'a string or a number': /^["\d-]/, 'an array': /^\[/ };

/** What `JSON.stringify` may write another way. */
const UNUSUAL_ESCAPE = /\\[u/]/;

/** Common ways to miss JSON Lines. The parser's own words would vary with the version of Node. */
const MISTAKES: [sign: RegExp, explanation: string][] = [
  [/^\s*\[/, 'an array starts here; put each object on a line of its own, without the brackets'],
  [/^\s*(#|\/[/*]|```)/, 'comments and code fences are not allowed'],
  [/^\s*[^\s{]/, 'the line does not start with {'],
  [/,\s*([}\]]\s*)?$/, 'a trailing comma'],
  [/":\s*(NaN|-?Infinity)\s*[,}]/, 'NaN and Infinity are not JSON; write null'],
  [/[^\s}]\s*$/, 'the object does not end on its line'],
];

/** Reads one line of JSON Lines as a document, or says what is wrong with it. */
export function parseLine(line: string, encoding: string, flags: NormalizeFlags): Document | Fault {
  const { idField, textField, spansField } = flags;
  let object: Record<string, unknown>;
  try {
    object = JSON.parse(line) as typeof object;
  } catch (error) {
    return badJson(line, error as SyntaxError);
  }
  if (!line.trimStart().startsWith('{'))
    return { code: 'bad-json', reason: 'not a JSON object; each line must hold one' };

  const members = splitMembers(line);
  const id = findField(members, idField, '--id-field', 'a string or a number');
  if (typeof id !== 'string') return id;
  const textJson = findField(members, textField, '--text-field', 'a string');
  if (typeof textJson !== 'string') return textJson;

  const text = decodeField(object[textField] as string);
  let spans;
  if (spansField !== undefined) {
    const given = findField(members, spansField, '--spans-field', 'an array');
    if (typeof given !== 'string') return given;
    spans = mapSpans(object[spansField] as unknown[], given, text, flags.offsets);
    if (typeof spans !== 'string') return spans;
  }

  const others = members.filter(
    ({ name }) => name !== idField && name !== textField && name !== spansField,
  );
  const { byteOrderMark, lineEnds } = text;
  const isAsWritten = text.analysis === text.given && !UNUSUAL_ESCAPE.test(textJson);
  return {
    id: id.startsWith('"') ? (object[idField] as string) : id,
    analysisText: text.analysis,
    analysisJson: isAsWritten ? textJson : undefined,
    origin: { sha256: hash('sha256', line), encoding, byteOrderMark, lineEnds },
    spans,
    fields: `{${others.map(({ whole }) => whole).join(',')}}`,
  };
}

function badJson(line: string, error: SyntaxError): Fault {
  const mistake = MISTAKES.find(([sign]) => sign.test(line))?.[1];
  const position = /at position (\d+)/.exec(error.message)?.[1];
  return {
    code: 'bad-json',
    reason: `invalid JSON: ${mistake ?? 'a syntax error'}`,
    column: position === undefined ? undefined : columnAt(line, Number(position)),
  };
}

/** The field's value as it was written. */
function findField(
  members: Member[],
  field: string,
  flag: string,
  kind: keyof typeof KINDS,
): string | Fault {
  const found = members.filter(({ name }) => name === field);
  if (found.length === 0) {
    return {
      code: 'missing-field',
      reason: `the field "${field}" is missing; ${flag} names another`,
    };
  }
  if (found.length > 1) return { code: 'bad-field', reason: `the field "${field}" is given twice` };
  if (KINDS[kind].test(found[0].value)) return found[0].value;
  return { code: 'bad-field', reason: `the field "${field}" must be ${kind}` };
}
