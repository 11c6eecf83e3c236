import { invalid, LayoutError } from '@layout/core';
import { readAnnotations, spanName, type WrittenAnnotation } from './annotations.js';
import { checkKind, findField } from './json-line.js';
import type { JsonNode } from './raw-json.js';

/** The `*` of a path, which stands for each item of a list. */
const EACH_ITEM = /(?:^|\.)\*(?:\.|$)/;

/** The annotations at one place in a line. */
export interface AnnotationList {
  node: JsonNode;
  annotations: WrittenAnnotation[];
  /** What messages call one of them. */
  nameOf(index: number): string;
}

/** A value, and the path to it with an index in place of each `*`. */
type Match = [node: JsonNode, path: string];

/** How far the lines so far bear a path out, from least to most. */
const EVIDENCE = { none: 0, emptyList: 1, itemsWithout: 2, found: 3 };

/**
 * Finds the fields that hold annotations. A document may well lack one, but if all do, its name
 * is most likely wrong, and the spans would stay where they were without a word.
 */
export class SpansFields {
  readonly names: readonly string[];
  #evidence = new Map<string, number>();

  constructor(names: readonly string[]) {
    if (!Array.isArray(names) || !names.every((name) => typeof name === 'string')) {
      throw invalid('spansFields must be an array of names');
    }
    this.names = names.filter((name, index) => index === names.lastIndexOf(name));
  }

  /** For each name, the lists that it leads to. Only a path with `*` has more than one. */
  find(object: JsonNode): AnnotationList[][] {
    return this.names.map((name) => {
      this.#note(name, EVIDENCE.none);
      return this.#match(name, object, name, '').map(([node, path]) => {
        const field = this.names.length > 1 || path !== name ? path : undefined;
        const nameOf = (index: number): string => spanName(index, field);
        return { node, annotations: readAnnotations(node, path, nameOf), nameOf };
      });
    });
  }

  /** Lists that were all empty, as `predictions` often are, say nothing against a name. */
  checkAllSeen(hint: string): void {
    for (const [name, evidence] of this.#evidence) {
      if (evidence === EVIDENCE.found || evidence === EVIDENCE.emptyList) continue;
      throw new LayoutError('INVALID_DOCUMENT', `no document has the field "${name}"; ${hint}`);
    }
  }

  /** Follows the `rest` of the path `name` from a node. `passed` is the way there, with its dot. */
  #match(name: string, node: JsonNode, rest: string, passed: string): Match[] {
    const found = rest === '' && passed !== '' ? node : findField(node, rest);
    if (found) {
      this.#note(name, EVIDENCE.found);
      return [[found, rest === '' ? passed.slice(0, -1) : passed + rest]];
    }
    const star = EACH_ITEM.exec(rest);
    const head = rest.slice(0, star?.index);
    const list = star && (head === '' ? node : findField(node, head));
    if (!list) {
      if (passed !== '') this.#note(name, EVIDENCE.itemsWithout);
      return [];
    }
    const path = head === '' ? passed.slice(0, -1) : passed + head;
    const { members } = checkKind(list, path, 'an array');
    if (members.length === 0) this.#note(name, EVIDENCE.emptyList);
    const tail = rest.slice(star.index + star[0].length);
    return members.flatMap((item) => this.#match(name, item, tail, `${path}.${item.name}.`));
  }

  #note(name: string, evidence: number): void {
    if (evidence > (this.#evidence.get(name) ?? -1)) this.#evidence.set(name, evidence);
  }
}

export function hasWildcard(path: string): boolean {
  return EACH_ITEM.test(path);
}
