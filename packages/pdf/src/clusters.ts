// Decides which characters each glyph stands for when a reader searches or copies.
import type { Direction } from '@layout/core';
import {
  type DisplayItem,
  type LayoutLine,
  layoutParagraph,
  prepareParagraph,
} from '@layout/paragraph';

export type GlyphItem = DisplayItem & { kind: 'glyphs' };

/** The glyphs of a run from `first` up to `end`, which show the same characters. */
export interface Cluster {
  first: number;
  end: number;
  /** The characters that they show. */
  shown: string;
  /** What a reader should find there. It differs where a line break has changed a word. */
  actual: string;
  isFlagAmongRtl?: boolean;
  /** Whether its last glyphs are tatweels, which stand for nothing. */
  hasKashida?: boolean;
}

/** PDFium reads the glyphs under an empty ActualText. Under this one, nobody reads anything. */
export const SILENT = '\0';
const SOFT_HYPHEN = '\u00ad';
/** These have no ink, and a reader puts lines in order without them. */
const UNREAD = /^\p{Bidi_Control}*$/u;
/** A space ends a word, and so does a script that is written without any. */
const WORD_END = /^[\s\p{Ideographic}]/u;
const FLAG = /^\p{Regional_Indicator}/u;

/** A cluster's span takes in what is hidden after it: soft hyphens, and spaces that collapsed. */
const withoutHidden = (source: string): string =>
  source.length === 1 ? source : source.replace(/\u00ad|(?<=[ \t\u00ad])[ \t]/g, '');

/** Whether a run only adorns the text, as a leader does. Of the runs with a role, just a list's marker is read. */
export const isOrnament = ({ run: { role } }: GlyphItem): boolean =>
  role !== undefined && role !== 'marker';

/** The characters of a mark from left to right. One such as `12.` has directions of its own. */
function asDrawn(mark: string, direction: Direction): string[] {
  if (mark.length <= 1) return [...mark];
  const prepared = prepareParagraph(mark, { direction, whitespace: 'break-spaces' });
  const { runs } = layoutParagraph(prepared, { width: Infinity }).lines[0];
  return runs.flatMap((run) => (run.direction === 'rtl' ? [...run.text].reverse() : [...run.text]));
}

/** An ellipsis or a marker is read as itself, a respelled letter as the source's, and a hyphen not at all. */
function addedCluster(items: readonly GlyphItem[], index: number): Cluster {
  const { run, text, line } = items[index];
  const { added = '', start, ids, direction, role } = run;
  const isEllipsis = line.runs.some((each) => each.kind === 'ellipsis' && each.text === added);
  const characters = asDrawn(
    isEllipsis || role === 'marker' ? added : withoutHidden(text),
    direction,
  );
  // Fallback fonts can part one addition into several runs. Each then takes a character for each of its glyphs.
  const isPart = (at: number): boolean =>
    items[at]?.line === line && items[at].run.added === added && items[at].run.start === start;
  let first = 0;
  for (let at = index - 1; isPart(at); at--) first += items[at].run.ids.length;
  const own = characters.slice(first, isPart(index + 1) ? first + ids.length : undefined);
  // What is written of a right-to-left cluster is turned round again.
  const actual = (direction === 'rtl' ? own.reverse() : own).join('');
  return { first: 0, end: ids.length, shown: actual || SOFT_HYPHEN, actual };
}

const tabAt = (index: number): Cluster => ({ first: index, end: index, shown: '\t', actual: '\t' });

/** The offsets at which a line has room with no character. Where glyphs fill that, it is a kashida. */
const roomsOf = ({ runs }: LayoutLine): Set<number> =>
  new Set(
    runs
      .filter(({ kind, start, end }) => kind === 'space' && start === end)
      .map(({ start }) => start),
  );

/** A run's clusters, from left to right. */
function sourceClusters({ run, text }: GlyphItem, rooms?: ReadonlySet<number>): Cluster[] {
  const { clusters: offsets, start } = run;
  const isRtl = run.direction === 'rtl';
  const clusters: Cluster[] = [];
  for (let first = 0, end = 1; first < offsets.length; first = end++) {
    while (offsets[end] === offsets[first]) end++;
    const next = offsets[isRtl ? first - 1 : end] ?? run.end;
    const source = withoutHidden(text.slice(offsets[first] - start, next - start));
    // A tab has no glyph, so it is in the span of the cluster before it.
    const hasTab = source.length > 1 && source.endsWith('\t');
    const shown = hasTab ? source.slice(0, -1) : source;
    if (hasTab && isRtl) clusters.push(tabAt(first));
    const hasKashida = isRtl && end > first + 1 && rooms?.has(next);
    if (end > first + 1 || !UNREAD.test(shown))
      clusters.push({ first, end, shown, actual: shown, hasKashida });
    if (hasTab && !isRtl) clusters.push(tabAt(end));
  }
  return clusters;
}

function noteFlags(clusters: readonly Cluster[], { line }: GlyphItem): void {
  for (const cluster of clusters) {
    if (FLAG.test(cluster.shown))
      cluster.isFlagAmongRtl = line.runs.some(({ direction }) => direction === 'rtl');
  }
}

/** Whether a run shows the text that comes next after another's, a soft hyphen apart. */
function follows({ run }: GlyphItem, { run: before }: GlyphItem): boolean {
  const skipped = run.start - before.end;
  return run.direction === 'ltr' && before.direction === 'ltr' && skipped >= 0 && skipped <= 1;
}

/** The clusters of each run. A hyphenated word is read whole on its first line, to be found. */
export function* clustersOf(items: readonly GlyphItem[]): Generator<Cluster[]> {
  /** Runs whose text the lines to come may still add to. */
  const waiting: Cluster[][] = [];
  /** The hyphen that takes the rest of a word, until that ends. */
  let hyphen: Cluster | undefined;
  let before: GlyphItem | undefined;
  let last: Cluster | undefined;
  let rooms: Set<number> | undefined;
  for (const [index, item] of items.entries()) {
    if (isOrnament(item)) {
      waiting.push([{ first: 0, end: item.run.ids.length, shown: '', actual: SILENT }]);
      continue;
    }
    const isNewLine = before?.line !== item.line;
    if (isNewLine) rooms = undefined;
    if (item.run.direction === 'rtl') rooms ??= roomsOf(item.line);
    const clusters =
      item.run.added === undefined ? sourceClusters(item, rooms) : [addedCluster(items, index)];
    noteFlags(clusters, item);
    if (!before || !follows(item, before) || (isNewLine && !before.line.hyphenated))
      hyphen = undefined;
    else if (isNewLine) hyphen ??= last;

    for (const cluster of clusters) {
      if (hyphen && WORD_END.test(cluster.actual)) hyphen = undefined;
      if (!hyphen) break;
      hyphen.actual += cluster.actual;
      // PDFium would read glyphs that stand for nothing, so the rest of the word stands for a space.
      cluster.actual = cluster === clusters[0] ? ' ' : '';
    }
    if (!hyphen) yield* waiting.splice(0);
    waiting.push(clusters);
    [before, last] = [item, clusters.at(-1)];
  }
  yield* waiting;
}

export const isSpace = ({ shown }: Cluster): boolean => shown === ' ' || shown === '\t';

/** Each space is a word of its own. */
export function wordsOf(clusters: readonly Cluster[]): Cluster[][] {
  const words: Cluster[][] = [];
  for (let start = 0, end = 1; end <= clusters.length; end++) {
    if (end < clusters.length && !isSpace(clusters[end]) && !isSpace(clusters[start])) continue;
    words.push(clusters.slice(start, end));
    start = end;
  }
  return words;
}

/**
 * Readers take right-to-left text to be stored as it lies on the page, and turn it round letter by
 * letter. So the letters of one cluster, such as lam-alef, must lie from left to right too. They
 * leave a flag as it is, since its letters are left-to-right ones.
 */
export const inPageOrder = (text: string): string =>
  text.length === 1 || FLAG.test(text) ? text : [...text].reverse().join('');
