// As in a word processor, a tab reaches to its stop, less the part of its field that must lie before that.
import { clusterRuns } from '@layout/bidi';
import type { Span } from '@layout/core';
import type { TabStops } from '@layout/linebreak';
import { coveringIndex } from '../spans.js';
import { type Analysis, spaceWidth } from './analyze.js';
import { stopAfter, type Tab } from './tabs.js';
import type { TabStop } from './types.js';

const followsDigit = (text: string, offset: number): boolean =>
  /\p{Nd}$/u.test(text.slice(Math.max(offset - 2, 0), offset));

/**
 * Where the whole part of a field's number ends, as an offset in the field: at a separator beside a digit, or
 * else after the last digit. So `Rs. 12`, `(4.50)` and `7 €` all line up.
 */
function decimalPoint(field: string, separator: string): number | undefined {
  for (let at = -1; (at = field.indexOf(separator, at + 1)) >= 0;) {
    const after = field.slice(at + separator.length, at + separator.length + 2);
    if (followsDigit(field, at) || /^\p{Nd}/u.test(after)) return at;
  }
  let end = field.length;
  while (end > 0 && !followsDigit(field, end)) end--;
  return end > 0 ? end : undefined;
}

/** How far an offset in a field lies from the side where its paragraph starts. It goes with the unit before it. */
function distanceTo(
  { bidi }: Analysis,
  field: Span,
  offset: number,
  widthOf: (span: Span) => number,
): number {
  const beside = Math.max(offset - 1, field.start);
  let fromLeft = 0;
  for (const { start, end, level } of clusterRuns(bidi, field)) {
    const holdsIt = start <= beside && beside < end;
    fromLeft += widthOf(
      !holdsIt ? { start, end } : level & 1 ? { start: offset, end } : { start, end: offset },
    );
    if (holdsIt) break;
  }
  const { level } = bidi.paragraphs[coveringIndex(bidi.paragraphs, beside)];
  return level & 1 ? widthOf(field) - fromLeft : fromLeft;
}

/** How much of a field lies before its stop. */
function leadOf(
  analysis: Analysis,
  whole: Span,
  stop: TabStop,
  widthOf: (span: Span) => number,
): number {
  const { align = 'start', separator = '.' } = stop;
  if (align === 'start') return 0;
  const text = analysis.masked.slice(whole.start, whole.end).trimEnd();
  const field = { start: whole.start, end: whole.start + text.length };
  const point = align === 'decimal' ? decimalPoint(text, separator) : undefined;
  if (point !== undefined) return distanceTo(analysis, field, field.start + point, widthOf);
  return widthOf(field) / (align === 'center' ? 2 : 1);
}

/** What line breaking must know of a text's tabs, if any has stops. */
export function tabStopsOf(analysis: Analysis): TabStops | undefined {
  const { tabs, inCells } = analysis;
  if (!tabs?.size) return undefined;
  const space = spaceWidth(analysis);
  // Line breaking asks about each tab many times, and a field may be long.
  const leads = new Map<Tab, { stop: TabStop; lead: number }>();
  return {
    tabs,
    widthAt(offset, position, widthOf) {
      const tab = tabs.get(offset);
      const stop = tab && stopAfter(tab, position);
      if (!stop) return undefined;
      let known = leads.get(tab);
      if (known?.stop !== stop)
        leads.set(tab, (known = { stop, lead: leadOf(analysis, tab.field, stop, widthOf) }));
      const exact = stop.at - known.lead - position;
      const width = inCells ? Math.floor(exact) : exact;
      // A field that is too wide for its stop is still parted from the text before it.
      return width > 0 ? width : space;
    },
  };
}
