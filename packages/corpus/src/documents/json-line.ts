import { offsetConverter } from '@layout/normalize';
import { Fault } from './faults.js';
import type { InputPlace, JsonLines } from './inputs.js';
import { type JsonNode, nodeOf } from './raw-json.js';

/** Each kind of JSON value can be told by its first character. `null` passes for an empty array. */
const KINDS = { 'a string': /^"/, 'a string or a number': /^["\d-]/, 'an array': /^[[n]/ };

/** Common ways to miss JSON Lines. The parser's own words would vary with the version of Node. */
const MISTAKES: [sign: RegExp, explanation: string][] = [
  [/^\s*\[/, 'an array starts here; put each object on a line of its own, without the brackets'],
  [/^\s*(#|\/[/*]|```)/, 'comments and code fences are not allowed'],
  [/^\s*[^\s{]/, 'the line does not start with {'],
  [/,\s*([}\]]\s*)?$/, 'a trailing comma'],
  [/[:,[]\s*(NaN|-?Infinity)\s*[,}\]]/, 'NaN and Infinity are not JSON; write null'],
  [/[^\s}]\s*$/, 'the object does not end on its line'],
];

/** Each line that is not blank, without a byte-order mark or a line end. */
export function* eachLine(input: JsonLines): Generator<[json: string, place: InputPlace]> {
  const { file, path, line: first = 1 } = input;
  for (const [index, line] of input.jsonLines.split('\n').entries()) {
    // Files that were joined with `cat` can have a byte-order mark on any line.
    const json = line.slice(line[0] === '\ufeff' ? 1 : 0, line.endsWith('\r') ? -1 : undefined);
    if (json.trim() !== '') yield [json, { file, path, line: first + index }];
  }
}

export function parseObject(line: string): JsonNode {
  let node;
  try {
    node = nodeOf(line);
  } catch (error) {
    throw badJson(line, error as SyntaxError);
  }
  if (node.isObject) return node;
  throw new Fault('bad-json', 'not a JSON object; each line must hold one');
}

function badJson(line: string, error: SyntaxError): Fault {
  const mistake = MISTAKES.find(([sign]) => sign.test(line))?.[1] ?? 'a syntax error';
  const position = /at position (\d+)/.exec(error.message)?.[1];
  const before = position && offsetConverter(line.slice(0, Number(position)), 'codepoint');
  return new Fault('bad-json', `invalid JSON: ${mistake}`, before ? before.length + 1 : undefined);
}

export function findField(object: JsonNode, field: string): JsonNode | undefined {
  const found = object.find(field);
  if (found.length > 1) throw new Fault('bad-field', `the field "${field}" is given twice`);
  return found[0];
}

export function checkKind(node: JsonNode, field: string, kind: keyof typeof KINDS): JsonNode {
  if (KINDS[kind].test(node.json)) return node;
  throw new Fault('bad-field', `the field "${field}" must be ${kind}`);
}

/** `hint` says what the user can do about a missing field. */
export function requireField(
  object: JsonNode,
  field: string,
  kind: keyof typeof KINDS,
  hint = '',
): JsonNode {
  const node = findField(object, field);
  if (node) return checkKind(node, field, kind);
  throw new Fault('missing-field', `the field "${field}" is missing${hint && `; ${hint}`}`);
}

/** The ID in a field. A number becomes a string exactly as it is written. */
export function idOf({ json, value }: JsonNode): string {
  return typeof value === 'string' ? value : json;
}
