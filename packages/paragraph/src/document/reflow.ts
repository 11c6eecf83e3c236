// Lays a document out: at first all of it, and after a change only the paragraphs that it touches.
import { LayoutError, MAX_TEXT_LENGTH, type Span } from '@layout/core';
import { Flow } from '../layout/flow.js';
import { Source } from '../layout/source.js';
import { stackParagraphs } from '../layout/stack.js';
import { following, type Paragraph } from '../prepare/paragraphs.js';
import { isInCells } from '../prepare/properties.js';
import type { Change } from './changes.js';
import { findParagraphs, prepareParagraphs } from './paragraphs.js';
import type { SpanList } from './span-list.js';
import type { DocumentOptions } from './types.js';

/** Each takes about 3 kB, however short it is. */
const MAX_PARAGRAPHS = 500_000;

function checkSize(length: number, paragraphs: number): void {
  if (length <= MAX_TEXT_LENGTH && paragraphs <= MAX_PARAGRAPHS) return;
  const limits = `${MAX_TEXT_LENGTH} UTF-16 units and ${MAX_PARAGRAPHS} paragraphs`;
  throw new LayoutError('TEXT_TOO_LONG', `a document may have ${limits}`);
}

/** The paragraphs that must be prepared again if a span is replaced: from `first` up to `stop`. */
function touchedBy(source: Source, span: Span, isDeletion: boolean): [first: number, stop: number] {
  const { paragraphs, starts } = source;
  let first = source.indexAt(span.start);
  let last = source.indexAt(span.end);
  // A CR may now meet an LF, and an empty last paragraph is prepared with the one before.
  if (first > 0 && span.start === starts[first]) {
    const endsText = span.end === source.length && (isDeletion || span.start === span.end);
    if (endsText || paragraphs[first - 1].content.text.endsWith('\r')) first--;
  }
  if (paragraphs[last + 1]?.content === paragraphs[last].content) last++;
  return [first, last + 1];
}

/** Gives empty paragraphs their directions, from `first` to `stop` and on while they turn. Returns where it ends. */
function passDirectionOn<Style>(
  paragraphs: Paragraph<Style>[],
  first: number,
  stop: number,
): number {
  let index = first;
  for (; index < paragraphs.length; index++) {
    const turned = following(paragraphs[index - 1], paragraphs[index]);
    if (index >= stop && turned === paragraphs[index]) break;
    paragraphs[index] = turned;
  }
  return index;
}

export function firstFlow<Style>(text: string, options: DocumentOptions<Style>): Flow<Style> {
  const parts = findParagraphs(text, 0, options.spans ?? []);
  checkSize(text.length, parts.length);
  const paragraphs = prepareParagraphs(text, parts, options, isInCells(options), true);
  passDirectionOn(paragraphs, 0, paragraphs.length);
  return new Flow(new Source(paragraphs), stackParagraphs(paragraphs, options));
}

/** The unit changes only with the first span that leaves cells, or with the last. */
function isInCellsAfter(
  { before, after }: Change<unknown>,
  list: SpanList,
  options: DocumentOptions,
  was: boolean,
): boolean {
  const involved = [...before, ...after].map(({ span }) => span);
  const stays = options.measurer || isInCells({ ...options, spans: involved });
  return stays ? was : isInCells({ ...options, spans: list.spans });
}

/** The flow after a change. `list` has all the spans as they then are. */
export function flowAfter<Style>(
  { source, stack, boxes }: Flow<Style>,
  change: Change<Style>,
  list: SpanList<Style>,
  options: DocumentOptions<Style>,
): Flow<Style> {
  const { paragraphs: old, starts } = source;
  const wasInCells = old[0].content.inCells;
  const inCells = isInCellsAfter(change, list, options, wasInCells);
  const [first, stop] =
    inCells === wasInCells ? touchedBy(source, change.range, change.text === '') : [0, old.length];

  const start = starts[first];
  const end = starts[stop] ?? source.length;
  const edited = source.slice(start, change.start) + change.text + source.slice(change.end, end);
  const spans = list.near({ start, end: start + edited.length }).map(({ span }) => span);
  const parts = findParagraphs(edited, start, spans);
  checkSize(
    source.length + edited.length - (end - start),
    old.length - (stop - first) + parts.length,
  );
  const added = prepareParagraphs(
    edited,
    parts,
    { ...options, spans },
    inCells,
    stop === old.length,
  );
  const paragraphs = old.slice(0, first).concat(added, old.slice(stop));
  const fresh = passDirectionOn(paragraphs, first, first + added.length) - first;

  // The last paragraph that is shown may have been truncated, so it is fitted again.
  const fitted = options.maxLines === undefined ? stack.fitted : stack.fitted.slice(0, -1);
  const known = [
    ...fitted.slice(0, first),
    ...new Array<undefined>(fresh),
    ...fitted.slice(stop + fresh - added.length),
  ];
  return new Flow(new Source(paragraphs), stackParagraphs(paragraphs, options, known), boxes);
}
