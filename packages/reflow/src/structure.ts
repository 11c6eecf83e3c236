import { type BlockEnd, blockAt, isUnderline } from './blocks.js';
import { areRows, isCode } from './code.js';
import { Containers, type Opened } from './containers.js';
import { CODE_INDENT, Cursor, trimBlankEnd } from './cursor.js';
import {
  definitionAt,
  definitionGoesOn,
  docTagLength,
  endsInHardBreak,
  isExampleTag,
  isTableDelimiter,
  plainMarkerLength,
  standsAlone,
  startsLikeMarkup,
  startsWithLabel,
} from './markers.js';
import { addLine, type Draft, linesUp, type Paragraph, startDraft } from './paragraph.js';

export type Emit = (paragraph: Paragraph) => void;

/** Outside Markdown files, people set off an example with as little as two spaces. */
const EXAMPLE_INDENT = 2;

const COMMENT_START = /^\/[/*](?:[*/!]? |\*?$)/;

/**
 * Finds the paragraphs to refill, a line at a time. Lines that it does not emit stay as they are.
 *
 * It follows CommonMark's block structure exactly, so that it agrees with a renderer on what is
 * code. It then cuts CommonMark's paragraphs further, wherever a person would see a new start.
 */
export class StructureReader {
  readonly #kind: 'document' | 'comment' | 'commit';
  readonly #indent: number;
  readonly #emit: Emit;
  readonly #containers = new Containers();
  #blockEnd: BlockEnd | undefined;
  #draft: Draft | undefined;
  /** How long text stays as it is, after a line of code or an example tag. */
  #keepUntil: 'blank line' | 'next container' | 'next tag' | undefined;
  /** The line above, if it is in the same CommonMark paragraph. */
  #above = '';
  #sawBlock = false;

  /** `indent` is the number of columns that every line has, and that mean nothing. */
  constructor(kind: 'document' | 'comment' | 'commit', indent: number, emit: Emit) {
    this.#kind = kind;
    this.#indent = indent;
    this.#emit = emit;
  }

  /** Whether a comment could start here: nothing so far shows that the text is Markdown. */
  get allowsComment(): boolean {
    return !this.#sawBlock && this.#containers.count === 0;
  }

  get inProse(): boolean {
    return this.#draft !== undefined;
  }

  /** Whether a paragraph is open in CommonMark's sense. */
  get #inParagraph(): boolean {
    return this.#above !== '';
  }

  read(line: string, index: number): void {
    const containers = this.#containers;
    const cursor = new Cursor(line, this.#indent);
    const matched = containers.match(cursor);
    if (this.#blockEnd && matched) {
      if (this.#blockEnd(cursor)) this.#blockEnd = undefined;
      return;
    }
    this.#blockEnd = undefined;

    const opened = containers.open(cursor, this.#inParagraph && matched);
    if (opened) this.#endParagraph();
    if (cursor.atEnd && this.#keepUntil === 'blank line') this.#keepUntil = undefined;

    if (this.#readBlock(cursor, matched)) {
      this.#endParagraph();
      containers.closeUnmatched();
    } else {
      if (!this.#inParagraph) containers.closeUnmatched();
      this.#readText(cursor, index, opened);
    }
  }

  /** Emits the paragraph in hand. Call it after the last line, and for a line that is left out. */
  flush(): void {
    if (this.#draft?.contents.length) this.#emit(this.#draft);
    this.#draft = undefined;
  }

  #endParagraph(): void {
    this.flush();
    this.#above = '';
    if (this.#keepUntil === 'next container') this.#keepUntil = undefined;
  }

  /** Takes the line if CommonMark would not put it in a paragraph. */
  #readBlock(cursor: Cursor, matched: boolean): boolean {
    if (cursor.atEnd) return true;
    if (cursor.indent >= CODE_INDENT) return !this.#inParagraph;
    if (this.#inParagraph && matched && isUnderline(cursor.rest)) {
      this.#draft = undefined;
    } else {
      const block = blockAt(cursor.rest, this.#inParagraph);
      if (!block) return false;
      if (block !== 'line') this.#blockEnd = block;
    }
    this.#sawBlock = true;
    return true;
  }

  #readText(cursor: Cursor, index: number, opened: Opened | undefined): void {
    const text = trimBlankEnd(cursor.rest);
    const tagLength = docTagLength(text);
    if (tagLength > 0 && cursor.indent < CODE_INDENT) {
      this.#keepUntil = this.#kind === 'comment' && isExampleTag(text) ? 'next tag' : undefined;
    }
    const markerLength = tagLength || plainMarkerLength(text);
    const above = this.#above;
    this.#above = text;
    if (
      this.#keepUntil ||
      this.#keeps(text, markerLength > 0 ? '' : above) ||
      markerLength === text.length
    ) {
      return this.flush();
    }

    const draft = this.#draft;
    if (draft && markerLength === 0 && this.#continues(draft, cursor))
      return addLine(draft, cursor);
    this.flush();
    const mayBeExample = this.#kind !== 'document' && markerLength === 0;
    if (cursor.indent < (mayBeExample ? EXAMPLE_INDENT : CODE_INDENT)) {
      this.#draft = startDraft(index, cursor, opened);
    }
  }

  /** Whether this line stays as it is. It may take lines above and below with it. */
  #keeps(text: string, above: string): boolean {
    if (COMMENT_START.test(text)) {
      // What touches a comment is code.
      this.#draft = undefined;
    } else if (isTableDelimiter(text) || areRows(above, text)) {
      this.#draft?.contents.pop();
    } else if (!isCode(text) && !definitionGoesOn(above, text) && !this.#containers.isFull) {
      return definitionAt(text) === 'whole' || standsAlone(text);
    }
    // In code, a `*` or `>` that starts a line is an operator. In a list it is the next item.
    this.#keepUntil = this.#containers.count === 0 ? 'blank line' : 'next container';
    return true;
  }

  #continues(draft: Draft, cursor: Cursor): boolean {
    const { rest } = cursor;
    return (
      linesUp(draft, cursor) &&
      !endsInHardBreak(draft.contents[draft.contents.length - 1]) &&
      // An ideographic space indents a new paragraph.
      rest[0] !== '\u3000' &&
      !(this.#kind === 'comment' && startsWithLabel(rest)) &&
      !(cursor.indent >= CODE_INDENT && startsLikeMarkup(rest))
    );
  }
}
