// Cuts a line at each change of level and of style, and puts it in visual order:
// https://www.unicode.org/reports/tr9/#Reordering_Resolved_Levels
import { type BidiRun, clusterRuns } from '@layout/bidi';
import { type Direction, firstIndex, type Span } from '@layout/core';
import { PUNCTUATION_PAIR } from '../canvas/words.js';
import { checkCount } from '../limits.js';
import { paragraphFontAt } from '../prepare/analyze.js';
import type { Ellipsis, FittedLine } from '../prepare/edges.js';
import { padsIn } from '../prepare/padding.js';
import type { StyleRun } from '../prepare/style-runs.js';
import { coveringIndex } from '../spans.js';
import type { LineText } from './line-text.js';
import { withPadding } from './padding.js';
import type { Part } from './parts.js';

/** What is drawn over a line's room and takes none of it. It is no run, and has no carets. */
type Overlay = 'leader' | 'ruby';

/** One thing on a line. It has one level and one style, and users see it as a run. */
export interface Item<Style = unknown> extends Span {
  kind: 'text' | 'space' | 'padding' | 'box' | 'hyphen' | 'ellipsis' | 'marker' | Overlay;
  /** The text that it is a part of. A line has two if its ellipsis parts them. */
  text: LineText<Style>;
  /** Its left edge, from that of the line. */
  x: number;
  width: number;
  level: number;
  style: StyleRun<Style>;
  /** What it shows in place of the source: a hyphen, an ellipsis, a marker, an overlay or a respelled letter. */
  added: string | undefined;
  /** For one with an empty span: whether it goes with the cluster after it, or the one before. */
  leads: boolean;
}

/** An item before it has its place. Its width is still unknown if it is that of its span. */
export type Unplaced<Style> = Omit<Item<Style>, 'x' | 'width'> & { width: number | undefined };

export const isOverlay = ({ kind }: Item): boolean => kind === 'leader' || kind === 'ruby';

/** Whether an item is the room at an Arabic join that has grown. */
export const isKashida = ({ kind, start, end, text }: Item): boolean =>
  kind === 'space' && start === end && !!text.content.kashidas?.has(start);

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
  text: LineText<Style>,
  part: Part,
  { start, end }: Span,
  level: number,
  style: StyleRun<Style>,
): Unplaced<Style> {
  const leads = part.leads ?? false;
  if (isSourcePart(part)) {
    const kind = style.settings.box ? 'box' : 'text';
    return { kind, text, start, end, width: undefined, level, style, added: undefined, leads };
  }
  const width = start === part.start && end === part.end ? part.width : undefined;
  // If a style cuts a respelled letter in two, the first half shows all of it.
  const added = part.added && (start === part.start ? style.typeface.available(part.added) : '');
  return { kind: part.kind as Item['kind'], text, start, end, width, level, style, added, leads };
}

/** The items that a text has in one bidi run, in logical order. It walks the parts and the style runs side by side. */
function itemsOfRun<Style>(text: LineText<Style>, run: BidiRun): Unplaced<Style>[] {
  const { parts } = text;
  const { styles } = text.content;
  const items: Unplaced<Style>[] = [];
  let styleIndex = coveringIndex(styles, Math.max(run.start, text.line.start));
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
      else items.push(itemOf(text, part, { start, end }, run.level, style));
      start = end;
    } while (start < stop);
  }
  return items;
}

/** As in CSS, an ellipsis has its paragraph's own font. It comes after the line's `head`. */
function ellipsisItem<Style>(
  head: LineText<Style>,
  { text, width }: Ellipsis,
  level: number,
): Unplaced<Style> {
  const { start, end } = head.line;
  const style = paragraphFontAt(head.content, start);
  return {
    kind: 'ellipsis',
    text: head,
    start: end,
    end,
    width,
    level,
    style,
    added: text,
    leads: false,
  };
}

/** In the middle, an ellipsis takes the place of the lowest run that it hides. No other run then moves. */
function runOfEllipsis(
  runs: readonly BidiRun[],
  ellipsis: Ellipsis | undefined,
): BidiRun | undefined {
  const hidden = ellipsis?.place === 'middle' && ellipsis.hidden;
  if (!hidden) return undefined;
  const met = runs.filter(({ start, end }) => start < hidden.end && end > hidden.start);
  return met.reduce((lowest, run) => (run.level < lowest.level ? run : lowest), met[0]);
}

function inVisualOrder<Style>(
  [head, tail]: readonly LineText<Style>[],
  line: FittedLine,
  direction: Direction,
): Unplaced<Style>[] {
  const { ellipsis } = line;
  const runs = clusterRuns(head.content.bidi, line);
  const marked = runOfEllipsis(runs, ellipsis);
  const items: Unplaced<Style>[] = [];
  for (const run of runs) {
    let inRun = itemsOfRun(head, run);
    if (ellipsis && run === marked) inRun.push(ellipsisItem(head, ellipsis, run.level));
    if (tail) inRun = inRun.concat(itemsOfRun(tail, run));
    for (const item of run.level & 1 ? inRun.reverse() : inRun) items.push(item);
  }
  if (!ellipsis || marked) return items;
  // At an end of the line, it has the paragraph's direction.
  const mark = ellipsisItem(head, ellipsis, Number(direction === 'rtl'));
  return (ellipsis.place === 'start') === (direction === 'ltr')
    ? [mark, ...items]
    : [...items, mark];
}

/** The items of a line's `texts`, from left to right. `direction` is that of its paragraph. */
export function itemsOf<Style>(
  texts: readonly LineText<Style>[],
  line: FittedLine,
  direction: Direction,
): Item<Style>[] {
  const pads = texts.flatMap((text) => padsIn(text.content.pads, text.line));
  const unplaced = withPadding(inVisualOrder(texts, line, direction), pads, direction);
  checkCount(unplaced.length);
  let right = 0;
  return unplaced.map(
    ({ kind, text, start, end, width = text.width(start, end), level, style, added, leads }) => {
      const x = right;
      right += width;
      return { kind, text, start, end, x, width, level, style, added, leads };
    },
  );
}
