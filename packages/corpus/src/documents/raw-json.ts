// Takes valid JSON apart and keeps each part as it was written. To parse and write them again would
// round long numbers and put keys in another order.
import { spaceEnd, stringEnd, valueEnd } from './json-tokens.js';

/** The new JSON of some values, none of which holds another. */
export type Edits = Map<JsonNode, string>;

/** What the values of one line share. */
interface Line {
  text: string;
  /** For `valueEnd`. */
  ends: Map<number, number>;
}

/** A JSON value: a whole line, a member of an object, or an item of an array. */
export class JsonNode {
  #members: JsonNode[] | undefined;

  constructor(
    private line: Line,
    /** Where it lies in its line. */
    readonly start: number,
    readonly end: number,
    /** The parsed object or array that has it under `name`. */
    private container: unknown,
    /** Its key, or its index. */
    readonly name = '',
    private keyStart = start,
  ) {}

  /** The value as it was written. */
  get json(): string {
    return this.line.text.slice(this.start, this.end);
  }

  /** The value as it was parsed. Few are asked for, and to look one up by a new string is slow. */
  get value(): unknown {
    return (this.container as Record<string, unknown> | undefined)?.[this.name];
  }

  get isArray(): boolean {
    return this.line.text[this.start] === '[';
  }

  get isObject(): boolean {
    return this.line.text[this.start] === '{';
  }

  get members(): JsonNode[] {
    return (this.#members ??= this.isArray || this.isObject ? this.#split() : []);
  }

  /**
   * The values at a path such as `data.text`. A key that is spelled just so wins. There is more
   * than one if a key on the way is given twice.
   */
  find(path: string): JsonNode[] {
    const exact = this.members.filter(({ name }) => name === path);
    if (exact.length > 0) return exact;
    for (let dot = path.length; (dot = path.lastIndexOf('.', dot - 1)) > 0;) {
      const head = path.slice(0, dot);
      const parents = this.members.filter(({ name }) => name === head);
      const found = parents.length === 1 ? parents[0].find(path.slice(dot + 1)) : parents;
      if (found.length > 0) return found;
    }
    return [];
  }

  /**
   * This value for a record: with edits, and without the `taken` members of its objects. An array's
   * items stay, or the rest would move. Whatever holds a change loses the spaces between its members.
   */
  rebuilt(edits: Edits, taken: readonly JsonNode[] = []): string {
    if (!this.#holds((node) => edits.has(node) || taken.includes(node))) return this.json;
    const kept = this.members.filter((each) => this.isArray || !taken.includes(each));
    const members = kept.map((each) => {
      const edit = edits.get(each);
      const label = this.line.text.slice(each.keyStart, each.start);
      if (edit === undefined) return label + each.rebuilt(edits, taken);
      return this.isArray ? edit : `"${each.name}":${edit}`;
    });
    return this.isArray ? `[${members.join(',')}]` : `{${members.join(',')}}`;
  }

  #split(): JsonNode[] {
    const { line, value, isObject } = this;
    const { text, ends } = line;
    const members: JsonNode[] = [];
    // Each turn starts past a bracket or a comma.
    for (let at = spaceEnd(text, this.start + 1); at < this.end - 1;) {
      const keyEnd = isObject ? stringEnd(text, at) : at;
      const name = isObject ? parseKey(text, at, keyEnd) : String(members.length);
      const start = isObject ? spaceEnd(text, spaceEnd(text, keyEnd) + 1) : at;
      const end = valueEnd(text, start, ends);
      members.push(new JsonNode(line, start, end, value, name, at));
      at = spaceEnd(text, spaceEnd(text, end) + 1);
    }
    return members;
  }

  #holds(isWanted: (node: JsonNode) => boolean): boolean {
    return this.#members?.some((each) => isWanted(each) || each.#holds(isWanted)) ?? false;
  }
}

export function nodeOf(text: string): JsonNode {
  const container = { '': JSON.parse(text) as unknown };
  return new JsonNode(
    { text, ends: new Map() },
    spaceEnd(text, 0),
    text.trimEnd().length,
    container,
  );
}

/** A line with its edits, and with every other character as it was. */
export function editLine(line: string, edits: Edits): string {
  let edited = '';
  let copied = 0;
  for (const node of [...edits.keys()].sort((a, b) => a.start - b.start)) {
    edited += line.slice(copied, node.start) + edits.get(node);
    copied = node.end;
  }
  return edited + line.slice(copied);
}

const NOT_ASCII = /[^\0-\x7f]/;

/** The JSON of `text`, in place of a string. If that was escaped to ASCII, as Python does, so is this. */
export function respell({ json, value }: JsonNode, text: string): string {
  if (text === value) return json;
  const wasEscaped =
    json.includes('\\u') && !NOT_ASCII.test(json) && NOT_ASCII.test(value as string);
  return wasEscaped
    ? JSON.stringify(text).replace(/[^\0-\x7f]+/g, escapeUnits)
    : JSON.stringify(text);
}

function escapeUnits(run: string): string {
  let escaped = '';
  for (let at = 0; at < run.length; at++) {
    escaped += `\\u${run.charCodeAt(at).toString(16).padStart(4, '0')}`;
  }
  return escaped;
}

function parseKey(text: string, start: number, end: number): string {
  const key = text.slice(start + 1, end - 1);
  return key.includes('\\') ? (JSON.parse(`"${key}"`) as string) : key;
}
