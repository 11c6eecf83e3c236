// Finds the properties that all of a range has.
import type { Span } from '@layout/core';
import { PROPERTIES } from '../prepare/properties.js';
import { topmost } from '../prepare/style-runs.js';
import type { StyledSpan } from '../prepare/types.js';
import { type Contents, replacing } from './changes.js';
import { areEqual } from './merge.js';
import { type Entries, inside, namesIn, overlap } from './restyle.js';
import type { SpanSettings } from './types.js';

/** A range with some properties, or with the members of one. Of two that overlap, the later wins. */
interface Layer extends Span {
  values: Entries;
}

/** The values that show all through a range. The layers lie inside it. */
function sharedBy(
  layers: readonly Layer[],
  range: Span,
  hasMembers: (name: string) => boolean,
): Entries {
  const offsets = new Set([range, ...layers].flatMap(({ start, end }) => [start, end]));
  const edges = [...offsets].sort((one, other) => one - other);
  const shared: Entries = {};
  for (const name of new Set(layers.flatMap(({ values }) => namesIn(values)))) {
    const given = layers
      .map(({ start, end, values }) => ({ start, end, value: values[name] }))
      .filter(({ value }) => value !== undefined);
    if (hasMembers(name)) {
      const inner = given.map(({ start, end, value }) => ({
        start,
        end,
        values: value as Entries,
      }));
      const members = sharedBy(inner, range, () => false);
      if (namesIn(members).length > 0) shared[name] = members;
    } else {
      const [first, ...others] = topmost(given, edges).slice(0, -1);
      if (first && others.every((other) => areEqual(other?.value, first.value)))
        shared[name] = first.value;
    }
  }
  return shared;
}

export function formatOf<Style>(
  contents: Contents<Style>,
  { start, end }: Span,
): SpanSettings<Style> {
  const { source, list } = contents;
  const range = { start, end: Math.max(end, start + 1) };
  const near =
    start < end ? list.near(range) : replacing(contents, { start, end, text: 'x' }).after;
  // Only the style at a paragraph's start counts, so that is taken from the paragraphs themselves.
  const spans = near.map(({ span }): StyledSpan<Style> => ({ ...span, paragraph: undefined }));
  for (let index = source.indexAt(start); source.starts[index] < range.end; index++) {
    const paragraph = source.paragraphs[index].style;
    spans.push({
      start: source.starts[index],
      end: source.starts[index + 1] ?? range.end,
      paragraph,
    });
  }
  const layers = spans
    .filter((span) => overlap(span, range))
    .map((span) => ({ ...inside(span, range), values: { ...span } }));
  return sharedBy(layers, range, (name) =>
    Boolean(PROPERTIES[name as keyof typeof PROPERTIES]?.members),
  );
}
