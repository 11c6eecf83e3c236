// Projects differ in how the text of a tag hangs. One that has a single line follows its neighbours.

import { startsWithElement } from './elements.js';
import { docTagLength } from './markers.js';
import type { Passage } from './paragraph.js';

/** A tag with its type and its name, and the blanks before its description. */
const HEAD = /^\S+ +(?:\{.{0,200}?\} +)?\S+ +(?:- )?/;

/** Gives each tag of one line the hang of the nearest tag of its family that has more. */
export function hangLikeNeighbours(paragraphs: Passage[], lines: readonly string[]): void {
  const families = new Map<string, Passage[]>();
  for (const paragraph of paragraphs) {
    const family = familyOf(paragraph.contents[0]);
    if (family === undefined || paragraph.within !== 'comment') continue;
    if (!families.has(family)) families.set(family, []);
    families.get(family)?.push(paragraph);
  }
  for (const tags of families.values()) {
    const models = tags.filter(({ contents }) => contents.length > 1);
    let next = 0;
    for (const tag of models.length > 0 ? tags : []) {
      if (tag === models[next]) {
        next++;
        continue;
      }
      const [above = models[next], below = above] = [models[next - 1], models[next]];
      const model = tag.first - above.first <= below.first - tag.first ? above : below;
      tag.hang += ' '.repeat(overhang(model, tag, lines));
    }
  }
}

/** All doc tags are one family, and each element is another. */
function familyOf(line: string): string | undefined {
  if (docTagLength(line) > 0) return '@';
  return startsWithElement(line) ? /^<\/?\w+/.exec(line)?.[0] : undefined;
}

/** How far to the right of its own start a tag's later lines go, if it follows this model. */
function overhang(model: Passage, tag: Passage, lines: readonly string[]): number {
  const [modelLine, line] = [model.contents[0], tag.contents[0]];
  const offset = model.hang.length - (lines[model.first].length - modelLine.length);
  const isAligned = offset === HEAD.exec(modelLine)?.[0].length;
  const isSameTag = modelLine.split(' ', 1)[0] === line.split(' ', 1)[0];
  const aligned = isAligned && isSameTag ? HEAD.exec(line)?.[0].length : undefined;
  return Math.max(0, aligned ?? offset);
}
