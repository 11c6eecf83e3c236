// Sets each reading over what a line has of its base.
import type { Span } from '@layout/core';
import type { Ruby } from '../prepare/ruby.js';
import { spansIn } from '../spans.js';
import type { Item } from './items.js';

/** The part of an item that is in a span. */
function clip<Style>(item: Item<Style>, span: Span): Item<Style> {
  const [start, end] = [Math.max(item.start, span.start), Math.min(item.end, span.end)];
  const [before, after] = [item.text.width(item.start, start), item.text.width(end, item.end)];
  return {
    ...item,
    start,
    end,
    x: item.x + (item.level & 1 ? after : before),
    width: item.width - before - after,
  };
}

/** `base` is the items of its base, from left to right. */
function readingOver<Style>(ruby: Ruby<Style>, base: readonly Item<Style>[]): Item<Style>[] {
  const [first, last] = [base[0], base[base.length - 1]];
  const start = base.reduce((least, item) => Math.min(least, item.start), ruby.end);
  const end = base.reduce((most, item) => Math.max(most, item.end), ruby.start);
  // A base that is wider than a line is cut, and each part gets its share of the reading.
  const share = (offset: number): number =>
    Math.round((ruby.pieces.length * (offset - ruby.start)) / (ruby.end - ruby.start));
  const pieces = ruby.pieces.slice(share(start), share(end));

  const spare = last.x + last.width - first.x - pieces.reduce((sum, { width }) => sum + width, 0);
  const gap = Math.max(spare, 0) / pieces.length;
  let right = first.x + (spare > 0 ? gap : spare) / 2;
  return pieces.map(({ text: added, width }) => {
    const x = right;
    right += width + gap;
    return { ...first, kind: 'ruby', start, end: start, x, width, style: ruby.style, added };
  });
}

export function readingsOf<Style>(
  items: readonly Item<Style>[],
  rubies: readonly Ruby<Style>[],
): Item<Style>[] {
  const bases = new Map<Ruby<Style>, Item<Style>[]>();
  for (const item of items) {
    // Each span starts a style run, so an item has no more than one base.
    const ruby = item.start < item.end && spansIn(rubies, item)[0];
    if (!ruby) continue;
    const base = bases.get(ruby) ?? [];
    bases.set(ruby, base);
    base.push(clip(item, ruby));
  }
  return [...bases].flatMap(([ruby, base]) => readingOver(ruby, base));
}
