// One call of `writeText`. It fills a column, draws it and goes on to the next, and waits only between pages and
// for `onBox`. So text that fits on the page is drawn at once, as it must be in a `pageAdded` handler.
import type { Span } from '@layout/core';
import {
  type DisplayItem,
  displayList,
  type GlyphRun,
  type Page,
  PageBreaker,
  type PageRoom,
  type Rect,
  type RoomBlock,
} from '@layout/paragraph';
import { drawItems } from '../draw.js';
import type { PdfKit } from '../pdfkit.js';
import { spaceOf, withLineEnds } from '../tags/line-ends.js';
import { Tagger } from '../tags/tagger.js';
import { boxesOn } from './boxes.js';
import { Callback, type Cursor } from './cursor.js';
import type { Frame } from './frame.js';
import { type Passage, Passages, sectionsOf } from './passages.js';
import type { WriteOptions } from './types.js';

/** In bytes of the document's stream. */
const MAX_UNREAD = 16_384;

/** Each value is something to wait for before going on. */
type Steps = Generator<Callback | Promise<unknown>, void>;

const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export class Writer<Style> {
  /** The checks of the fonts that the current page uses. */
  readonly #checks: Promise<void>[] = [];
  /** What ends the lines of tagged text. */
  readonly #space: GlyphRun | undefined;

  constructor(
    private readonly document: PdfKit,
    private readonly frame: Frame,
    private readonly options: WriteOptions<Style>,
    /** Without one, the text is outside the flow: it has no tags, and stays in its column however long it is. */
    private readonly cursor?: Cursor,
  ) {
    this.#space = cursor?.structure && spaceOf(options.measurer);
  }

  async write(text: string): Promise<void> {
    const { cursor } = this;
    for (const step of this.#writeSections(text)) if (cursor) await cursor.pauseFor(step);
    cursor?.structure?.endParagraph();
    await Promise.all(this.#checks);
  }

  *#writeSections(text: string): Steps {
    const passages = new Passages(text, this.options, this.frame.lineLength);
    const sections = sectionsOf(text);
    for (const [index, section] of sections.entries()) {
      // A form feed at the very start asks only for a fresh page.
      const isFresh = index === 1 && sections[0].end === 0 && this.frame.isAtPageTop;
      if (index > 0 && !isFresh) yield* this.#turnPage();
      const isBlankLine = section === sections.at(-1) && section.start < text.length;
      if (section.start < section.end || isBlankLine) yield* this.#writeSection(passages, section);
      if (passages.isCutShort) return;
    }
    this.frame.advance(0);
  }

  /** What the next call will write is not known. So a heading at the end asks for room for its first lines. */
  *#blocksOf(passages: Passages<Style>, section: Span): Generator<Passage<Style> | RoomBlock> {
    const { widows = 2, orphans = 2 } = this.options;
    for (const passage of passages.of(section)) {
      const { lines } = passage.layout;
      this.frame.direction ??= lines[0].direction;
      yield passage;
      const { paragraph, height } = lines[lines.length - 1];
      if (passage.isLast && paragraph?.keepWithNext)
        yield { height: Math.max(orphans + widows - 1, 1) * height };
    }
  }

  get #room(): PageRoom {
    const { cursor, frame } = this;
    if (!cursor) return { height: Infinity };
    return cursor.heading ? { ...frame.room, follows: 'heading' } : frame.room;
  }

  *#writeSection(passages: Passages<Style>, section: Span): Steps {
    const { frame, cursor } = this;
    const breaker = new PageBreaker(this.#blocksOf(passages, section), this.options);
    for (;;) {
      const { parts, bottom } = breaker.fill(this.#room);
      for (const { block, lines, y } of parts) {
        if (!block.layout) continue;
        yield* this.#draw({ block, lines, y });
        const last = lines[lines.length - 1];
        if (!block.isLast || last !== block.layout.lines.at(-1)) continue;
        const end = y + block.layout.height - lines[0].y;
        frame.advance(parts.at(-1)?.block === block ? Math.max(end, bottom) : end);
        if (cursor) cursor.heading = last.paragraph?.keepWithNext ? last : undefined;
        return;
      }
      frame.advance(bottom);
      if (cursor) cursor.heading = undefined;
      if (frame.isInLastColumn) yield* this.#turnPage();
      else frame.nextColumn();
    }
  }

  *#turnPage(): Steps {
    const { document, cursor } = this;
    if (!cursor) return;
    yield Promise.all(this.#checks.splice(0));
    // A file or a socket takes the pages that are done only when the event loop turns.
    if (document.readableFlowing !== null && (document.readableLength ?? 0) > MAX_UNREAD) {
      yield nextTurn();
    }
    cursor.heading = undefined;
    cursor.asides.length = 0;
    cursor.callOut(() => document.continueOnNewPage());
    // A handler that awaits its own text goes on before the event loop turns.
    while (cursor.asides.length > 0)
      yield new Callback(Promise.allSettled(cursor.asides.splice(0)).then(nextTurn));
    this.frame.enterPage();
  }

  *#draw({ block: passage, lines, y }: Page<Passage<Style>>['parts'][number]): Steps {
    const { document, frame, cursor } = this;
    const { paint, onBox } = this.options;
    const toPage = (rect: Rect): Rect => frame.toPage({ ...rect, y: y + rect.y - lines[0].y });
    const last = lines[lines.length - 1];
    const origin = frame.originAt(y, last.y + last.height - lines[0].y);
    let items: DisplayItem[] = [...displayList(passage.layout, { ...origin, lines, paint })];
    if (this.#space) items = withLineEnds(items, passage.text, this.#space, toPage);
    const boxes = onBox ? boxesOn(lines, passage, toPage) : [];
    const structure = cursor?.structure;
    const tagger =
      structure &&
      new Tagger(document, {
        text: passage.text,
        layout: passage.layout,
        lines,
        items,
        boxes,
        paint,
      });
    try {
      const check = drawItems(document, items, tagger);
      // It is awaited at the page's end, which an error may keep from coming.
      check.catch(() => {});
      this.#checks.push(check);
      for (const box of boxes) {
        tagger?.markBox(box);
        const run = {
          ...box.run,
          start: passage.start + box.run.start,
          end: passage.start + box.run.end,
        };
        const report = (): unknown => onBox?.(run, box.rect);
        const drawn = cursor ? cursor.callOut(report) : report();
        if (drawn instanceof Promise) yield new Callback(drawn);
      }
    } finally {
      tagger?.close();
    }
    if (structure) tagger?.addTo(structure);
  }
}
