// Cuts a line at each change of level and of style, and puts it in visual order:
// https://www.unicode.org/reports/tr9/#Reordering_Resolved_Levels
import { type BidiRun, clusterRuns } from '@layout/bidi';
import { type Direction, firstIndex, type Span } from '@layout/core';
import { PUNCTUATION_PAIR } from '../canvas/words.js';
import { checkCount } from '../limits.js';
import { padsIn } from '../prepare/padding.js';
import type { StyleRun } from '../prepare/style-runs.js';
import { coveringIndex } from '../spans.js';
import type { LineText } from './line-text.js';
import { withPadding } from './padding.js';
import type { Part } from './parts.js';

/** One thing on a line. It has one level and one style, and users see it as a run. */
export interface Item<Style = unknown> extends Span {
  kind: 'text' | 'space' | 'padding' | 'box' | 'hyphen' | 'ellipsis' | 'marker';
  /** Its left edge, from that of the line. */
  x: number;
  width: number;
  level: number;
  style: StyleRun<Style>;
  /** What it shows in place of the source: a hyphen, an ellipsis, a marker or a respelled letter. */
  added: string | undefined;
  /** For one with an empty span: whether it goes with the cluster after it, or the one before. */
  leads: boolean;
}

/** An item before it has its place. Its width is still unknown if it is that of its span. */
export type Unplaced<Style> = Omit<Item<Style>, 'x' | 'width'> & { width: number | undefined };

/** Whether an item is the source's own text. */
export const isSource = ({ kind, added }: Pick<Item, 'kind' | 'added'>): boolean =>
  kind === 'text' && added === undefined;

/** The end of the cluster that a part goes with, as far as finding its level and style must know. */
const reachOf = ({ start, end, leads }: Part): number => (leads && start === end ? end + 1 : end);

/** Where text that a canvas draws must be cut before `end`: between two full-width marks. */
function canvasCut(
  { content }: LineText,
  { typeface }: StyleRun,
  start: number,
  end: number,
): number {
  if (typeface.isPlain || typeface.hasGlyphs) return end;
  const pair = content.text.slice(start, end).search(PUNCTUATION_PAIR);
  return pair < 0 ? end : start + pair + 1;
}

/** Hidden characters belong to the text beside them. */
const isSourcePart = ({ kind, added }: Part): boolean =>
  kind === 'hidden' || (kind === 'text' && added === undefined);

/** An item for a part, or for some of it. */
function itemOf<Style>(
  part: Part,
  { start, end }: Span,
  level: number,
  style: StyleRun<Style>,
): Unplaced<Style> {
  const leads = part.leads ?? false;
  if (isSourcePart(part)) {
    const kind = style.settings.box ? 'box' : 'text';
    return { kind, start, end, width: undefined, level, style, added: undefined, leads };
  }
  const width = start === part.start && end === part.end ? part.width : undefined;
  // If a style cuts a respelled letter in two, the first half shows all of it.
  const added = part.added && (start === part.start ? style.typeface.available(part.added) : '');
  return { kind: part.kind as Item['kind'], start, end, width, level, style, added, leads };
}

/** The items of one bidi run, in logical order. It walks the parts and the style runs side by side. */
function itemsOfRun<Style>(text: LineText<Style>, run: BidiRun): Unplaced<Style>[] {
  const { parts } = text;
  const { styles } = text.content;
  const items: Unplaced<Style>[] = [];
  let styleIndex = coveringIndex(styles, run.start);
  let index = firstIndex(parts.length, (at) => reachOf(parts[at]) > run.start);
  for (; index < parts.length; index++) {
    const part = parts[index];
    if (part.start >= run.end && reachOf(part) > run.end) break;
    const stop = Math.min(part.end, run.end);
    let start = Math.max(part.start, run.start);
    do {
      if (styles[styleIndex].end <= start && start < reachOf(part)) styleIndex++;
      const style = styles[styleIndex];
      let end = Math.min(stop, style.end);
      if (isSourcePart(part)) end = canvasCut(text, style, start, end);
      const last = items.at(-1);
      const goesOn =
        isSourcePart(part) && start === part.start && last?.style === style && isSource(last);
      if (goesOn) last.end = end;
      else items.push(itemOf(part, { start, end }, run.level, style));
      start = end;
    } while (start < stop);
  }
  return items;
}

/** A line's items from left to right. `direction` is that of its paragraph. */
export function itemsOf<Style>(text: LineText<Style>, direction: Direction): Item<Style>[] {
  const { content, line } = text;
  const items: Item<Style>[] = [];
  let x = 0;
  function place({ kind, start, end, width, level, style, added, leads }: Unplaced<Style>): void {
    width ??= text.width(start, end);
    checkCount(items.push({ kind, start, end, x, width, level, style, added, leads }));
    x += width;
  }
  function placeEllipsis(level: number): void {
    if (!line.ellipsis) return;
    // As in CSS, it has the paragraph's own font and direction.
    const { text: added, width } = line.ellipsis;
    const { end } = line;
    place({
      kind: 'ellipsis',
      start: end,
      end,
      width,
      level,
      style: content.base,
      added,
      leads: false,
    });
  }

  if (direction === 'rtl') placeEllipsis(1);
  const inVisualOrder: Unplaced<Style>[] = [];
  for (const run of clusterRuns(content.bidi, line)) {
    const inRun = itemsOfRun(text, run);
    for (const item of run.level & 1 ? inRun.reverse() : inRun) inVisualOrder.push(item);
  }
  withPadding(inVisualOrder, padsIn(content.pads, line), direction).forEach(place);
  if (direction === 'ltr') placeEllipsis(0);
  return items;
}
