// A canvas and an SVG viewer shape text by themselves. Each word gets its own place, so nothing drifts.
import type { Span } from '@layout/core';
import { forEachWord, joinedSlice } from '../canvas/words.js';
import type { PlacedLine } from '../layout/placed-line.js';
import type { Item } from '../line/items.js';
import type { TextItem } from './types.js';

/** An item of a line box, with its line and its number there. */
export interface TextOrigin {
  placed: PlacedLine;
  item: Item;
  index: number;
}

const origins = /* @__PURE__ */ new WeakMap<object, TextOrigin>();

export const setOrigin = (text: TextItem<unknown, unknown>, origin: TextOrigin): void =>
  void origins.set(text, origin);

/** Where an item of the kind `text` comes from. */
export const originOf = (text: TextItem<unknown, unknown>): TextOrigin =>
  origins.get(text) as TextOrigin;

/** The layout's x of the left edge of a span that is set in line with an item. */
export function leftOf({ placed, item }: TextOrigin, { start, end }: Span): number {
  const { text } = item;
  const offset = item.level & 1 ? text.width(end, item.end) : text.width(item.start, start);
  return placed.xAt(item.x + offset - text.inkShift(start, item.level));
}

/** The strings that a canvas is given for an item, or for a `span` round it, each with its left edge. */
export function canvasWords(
  text: TextItem<unknown, unknown>,
  span?: Span,
): { word: string; x: number }[] {
  const origin = originOf(text);
  const { placed, item } = origin;
  if (item.added !== undefined) return item.added ? [{ word: item.added, x: text.x }] : [];
  const source = placed.content.text;
  const words: { word: string; x: number }[] = [];
  forEachWord(source, span ?? item, item.style.settings.letterSpacing !== 0, (start, end) => {
    if (end === start + 1 && ' \t\u00ad'.includes(source[start])) return;
    words.push({ word: joinedSlice(source, start, end), x: leftOf(origin, { start, end }) });
  });
  return words;
}
