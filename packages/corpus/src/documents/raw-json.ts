// Takes valid JSON apart and keeps each part as it was written. To parse and write them again would
// round long numbers and put keys in another order.
import { createScanner } from 'jsonc-parser';

/**
 * The scanner decodes each string, which for a document's text is an eighth of a whole run. This
 * passes over one instead, unless it has so many escapes that the engine's stack could overflow.
 */
const STRING = /\s*("[^"\\]*(?:\\.[^"\\]*){0,9999}")/y;

/** A JSON value: a whole line, a member of an object, or an item of an array. */
export class JsonNode {
  #members: JsonNode[] | undefined;

  constructor(
    /** The value as it was written. */
    readonly json: string,
    /** The value as it was parsed. */
    readonly value: unknown,
    /** Its key, or its index. */
    readonly name = '',
    /** The key and the colon as they were written. */
    readonly label = '',
  ) {}

  get members(): JsonNode[] {
    return (this.#members ??= /^[[{]/.test(this.json) ? splitMembers(this) : []);
  }

  /**
   * The values at a path such as `data.text`. A key that is spelled just so wins. There is more
   * than one if a key on the way is given twice.
   */
  find(path: string): JsonNode[] {
    const exact = this.members.filter(({ name }) => name === path);
    if (exact.length > 0) return exact;
    for (let dot = path.length; (dot = path.lastIndexOf('.', dot - 1)) > 0;) {
      const parents = this.members.filter(({ name }) => name === path.slice(0, dot));
      const found = parents.length === 1 ? parents[0].find(path.slice(dot + 1)) : parents;
      if (found.length > 0) return found;
    }
    return [];
  }

  /** This value with its key, if it has one. */
  get whole(): string {
    return this.label + this.json;
  }

  /** The JSON of a container of this kind with other members. */
  holding(members: readonly string[]): string {
    return Array.isArray(this.value) ? `[${members.join(',')}]` : `{${members.join(',')}}`;
  }

  /** This value without some that `find` gave. An array's items stay, or the rest would move. */
  without(taken: readonly JsonNode[]): string {
    if (!this.#holdsAny(taken)) return this.json;
    const kept = this.members.filter((each) => Array.isArray(this.value) || !taken.includes(each));
    return this.holding(kept.map((each) => each.label + each.without(taken)));
  }

  #holdsAny(nodes: readonly JsonNode[]): boolean {
    return this.#members?.some((each) => nodes.includes(each) || each.#holdsAny(nodes)) ?? false;
  }
}

export function nodeOf(json: string): JsonNode {
  return new JsonNode(json, JSON.parse(json));
}

function splitMembers({ json, value }: JsonNode): JsonNode[] {
  const values = value as Record<string, unknown>;
  const scanner = createScanner(json, true);
  /** Moves to the next token, and gives its first character. */
  const next = (): string => {
    scanner.scan();
    return json[scanner.getTokenOffset()];
  };
  /** Moves past the value that `token` starts, and gives its JSON. */
  const readValue = (token: string): string => {
    const start = scanner.getTokenOffset();
    for (let depth = nesting(token); depth > 0;) depth += nesting(next());
    return json.slice(start, scanner.getPosition());
  };
  const readAfterColon = (): string => {
    next();
    STRING.lastIndex = scanner.getPosition();
    const string = STRING.exec(json)?.[1];
    if (string) scanner.setPosition(STRING.lastIndex);
    return string ?? readValue(next());
  };

  const members: JsonNode[] = [];
  const isObject = next() === '{';
  for (let token = next(); token !== '}' && token !== ']';) {
    const start = scanner.getTokenOffset();
    const name = isObject ? scanner.getTokenValue() : String(members.length);
    const member = isObject ? readAfterColon() : readValue(token);
    const label = json.slice(start, scanner.getPosition() - member.length);
    members.push(new JsonNode(member, values[name], name, label));
    if ((token = next()) === ',') token = next();
  }
  return members;
}

function nesting(token: string): number {
  return token === '{' || token === '[' ? 1 : token === '}' || token === ']' ? -1 : 0;
}
