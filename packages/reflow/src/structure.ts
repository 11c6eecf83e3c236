import { type BlockEnd, blockAt, isUnderline } from './blocks.js';
import { areRows, hasTrailingComment, hasUnknownMarker, isCode } from './code.js';
import { Containers, type Opened } from './containers.js';
import { CODE_INDENT, Cursor, trimBlankEnd } from './cursor.js';
import { isDirective } from './directives.js';
import { endsWithElement, isElementLine, startsWithElement } from './elements.js';
import { isDeepFirstLine, mayBeFirstLine, startsParagraph } from './first-lines.js';
import { endsInCodeSpan } from './inline.js';
import {
  definitionAt,
  definitionGoesOn,
  docTagLength,
  endsInHardBreak,
  isExampleTag,
  isTableDelimiter,
  plainMarkerLength,
  standsAlone,
  startsChangeLogEntry,
  startsLikeMarkup,
  startsWithLabel,
} from './markers.js';
import {
  addLine,
  type Draft,
  hangAt,
  hangsFromEntry,
  linesUp,
  type Passage,
  startDraft,
  type TextKind,
} from './paragraph.js';
import { type Switch, switchAt } from './switches.js';
import { findVerbatim } from './verbatim.js';

/** Is told of each paragraph and switch, from the top down. */
export type Emit = (found: Passage | Switch) => void;

interface Surroundings {
  /** The number of columns that every line has, and that mean nothing. */
  indent?: number;
  /** The caller's own comment markers. */
  markers?: readonly string[];
  /** The least indentation that sets off an example in a comment. */
  exampleIndent?: number;
}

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
  readonly #lines: readonly string[];
  readonly #kind: TextKind;
  readonly #indent: number;
  readonly #markers: readonly string[];
  readonly #exampleIndent: number;
  readonly #verbatim: Int32Array;
  readonly #emit: Emit;
  readonly #containers = new Containers();
  /** For the depth of an indented first line, the prefix that the lines below one had. */
  readonly #bookHangs = new Map<number, string>();
  #blockEnd: BlockEnd | undefined;
  #draft: Draft | undefined;
  /** The drafts that are done but not emitted, and the text of each line since the last that was. */
  #done: Draft[] = [];
  #texts: string[] = [];
  #firstText = 0;
  /** How long text stays as it is, after a line of code or an example tag. */
  #keepUntil: 'blank line' | 'next container' | 'next tag' | undefined;
  /** The line above, if it is in the same CommonMark paragraph. */
  #above = '';
  #sawBlock = false;

  constructor(
    lines: readonly string[],
    kind: TextKind,
    { indent = 0, markers = [], exampleIndent = EXAMPLE_INDENT }: Surroundings,
    emit: Emit,
  ) {
    this.#lines = lines;
    this.#kind = kind;
    this.#indent = indent;
    this.#markers = markers;
    this.#exampleIndent = exampleIndent;
    this.#verbatim = findVerbatim(lines, kind);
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

  get #inPlainText(): boolean {
    return this.#kind === 'unknown' && this.#containers.count === 0;
  }

  read(index: number): void {
    const containers = this.#containers;
    const cursor = new Cursor(this.#lines[index], this.#indent);
    const matched = containers.match(cursor);
    if (this.#blockEnd && matched) {
      if (this.#blockEnd(cursor)) this.#blockEnd = undefined;
      return;
    }
    this.#blockEnd = undefined;

    const opened = containers.open(cursor, this.#inParagraph && matched);
    if (opened) this.endParagraph();
    if (cursor.atEnd && this.#keepUntil === 'blank line') this.#keepUntil = undefined;

    const turn = cursor.indent < CODE_INDENT ? switchAt(cursor.rest, this.#kind) : undefined;
    if (this.#readBlock(cursor, index, matched) || turn) {
      this.endParagraph();
      if (turn) this.#emit(turn);
      containers.closeUnmatched();
    } else {
      if (!this.#inParagraph) containers.closeUnmatched();
      this.#readText(cursor, index, opened, !matched && this.#inParagraph);
    }
  }

  /** Emits what is in hand. Call it after the last line, and for a line that is left out. */
  endParagraph(): void {
    this.#endDraft();
    // A draft that holds only a part of a code span would not know that its blanks count.
    const inCode = this.#done.length > 0 ? endsInCodeSpan(this.#texts) : [];
    for (const draft of this.#done) {
      const first = draft.first - this.#firstText;
      if (!inCode[first - 1] && !inCode[first + draft.contents.length - 1]) this.#emit(draft);
    }
    this.#done = [];
    this.#texts = [];
    this.#above = '';
    if (this.#keepUntil === 'next container') this.#keepUntil = undefined;
  }

  #endDraft(): void {
    const draft = this.#draft;
    if (draft?.kind === 'indented' && draft.contents.length === 1) {
      draft.hang = this.#bookHangs.get(draft.minDepth) ?? draft.hang;
    }
    if (draft?.contents.length) this.#done.push(draft);
    this.#draft = undefined;
  }

  /** Takes the line if CommonMark would not put it in a paragraph. */
  #readBlock(cursor: Cursor, index: number, matched: boolean): boolean {
    if (cursor.atEnd) return true;
    if (cursor.indent >= CODE_INDENT) return !this.#inParagraph && !this.#isDeepFirstLine(index);
    if (this.#inParagraph && matched && isUnderline(cursor.rest)) {
      this.#draft = undefined;
    } else {
      if (this.#kind === 'comment' && startsWithElement(cursor.rest)) return false;
      const block = blockAt(cursor.rest, this.#inParagraph);
      if (!block) return false;
      if (block !== 'line') this.#blockEnd = block;
    }
    this.#sawBlock = true;
    return true;
  }

  /** A lazy line goes on with a paragraph, but lacks the prefix of its quote or list item. */
  #readText(cursor: Cursor, index: number, opened: Opened | undefined, isLazy: boolean): void {
    const text = trimBlankEnd(cursor.rest);
    if (this.#texts.push(text) === 1) this.#firstText = index;
    const inComment = this.#kind === 'comment';
    const tagLength = docTagLength(text);
    if (tagLength > 0 && cursor.indent < CODE_INDENT) {
      this.#keepUntil = inComment && isExampleTag(text) ? 'next tag' : undefined;
    }
    const markerLength = tagLength || plainMarkerLength(text);
    const above = this.#above;
    this.#above = text;
    if (
      this.#keepUntil ||
      this.#verbatim[index] > 0 ||
      (inComment && !isTableDelimiter(text) && (isDirective(text) || isElementLine(text))) ||
      this.#keeps(cursor, text, markerLength > 0 ? '' : above) ||
      markerLength === text.length
    ) {
      return this.#endDraft();
    }

    if (this.#draft?.kind === 'indented' && markerLength === 0)
      this.#settleIndented(this.#draft, cursor);
    const draft = this.#draft;
    if (draft && markerLength === 0 && this.#continues(draft, cursor, isLazy)) {
      return addLine(draft, cursor);
    }
    // A new line would come between an entry and the rest of it, which hangs and stays as it is.
    if (inComment && markerLength === 0 && draft && hangsFromEntry(draft, cursor))
      draft.contents.pop();
    this.#endDraft();
    const mayBeExample = (inComment || this.#kind === 'commit') && markerLength === 0;
    const isFramed = inComment && (isElementLine(above) || startsWithElement(text));
    const limit = mayBeExample ? this.#exampleIndent : CODE_INDENT;
    if (isFramed || cursor.indent < limit || this.#isDeepFirstLine(index)) {
      this.#draft = startDraft(index, cursor, opened, this.#kind);
      if (this.#draft.kind === 'plain' && this.#inPlainText && mayBeFirstLine(this.#lines, index)) {
        this.#draft.kind = 'indented';
      }
    }
  }

  #isDeepFirstLine(index: number): boolean {
    return this.#inPlainText && isDeepFirstLine(this.#lines, index);
  }

  /** The line below an indented one shows whether a first line is indented, or a whole block. */
  #settleIndented(draft: Draft, cursor: Cursor): void {
    if (cursor.depth === draft.minDepth && startsParagraph(draft.contents, cursor.rest)) {
      this.#endDraft();
    } else if (cursor.depth < draft.minDepth && draft.contents.length > 1) {
      // Refilled, the block might become one line, and read as the first of this paragraph.
      this.#draft = undefined;
    } else if (cursor.depth < draft.minDepth) {
      this.#bookHangs.set(draft.minDepth, hangAt(draft, cursor));
    }
  }

  /** Whether this line stays as it is. It may take lines above and below with it. */
  #keeps(cursor: Cursor, text: string, above: string): boolean {
    if (COMMENT_START.test(text) || (this.#kind === 'unknown' && this.#mayHoldComment(text))) {
      // What touches a comment is code.
      this.#draft = undefined;
    } else if (isTableDelimiter(text) || areRows(above, text)) {
      this.#draft?.contents.pop();
    } else if (!this.#isCode(cursor, text) && !definitionGoesOn(above, text)) {
      return definitionAt(text) === 'whole' || standsAlone(text);
    }
    // In code, a `*` or `>` that starts a line is an operator. In a list it is the next item.
    this.#keepUntil = this.#containers.count === 0 ? 'blank line' : 'next container';
    return true;
  }

  #mayHoldComment(text: string): boolean {
    return (
      (hasUnknownMarker(text) && !standsAlone(text) && plainMarkerLength(text) === 0) ||
      hasTrailingComment(text, this.#markers)
    );
  }

  #isCode({ line }: Cursor, text: string): boolean {
    const isDoctest = this.#kind === 'comment' && /^[ \t]*>>> /.test(line);
    return isDoctest || isCode(text) || this.#containers.isFull;
  }

  #continues(draft: Draft, cursor: Cursor, isLazy: boolean): boolean {
    const { rest } = cursor;
    const above = draft.contents[draft.contents.length - 1];
    const kind = this.#kind;
    return (
      (linesUp(draft, cursor) || (isLazy && kind === 'markdown')) &&
      !endsInHardBreak(above) &&
      // An ideographic space indents a new paragraph.
      rest[0] !== '\u3000' &&
      !(kind !== 'markdown' && startsChangeLogEntry(rest)) &&
      !(
        kind === 'comment' &&
        (startsWithLabel(rest) || startsWithElement(rest) || endsWithElement(above))
      ) &&
      !(cursor.indent >= CODE_INDENT && startsLikeMarkup(rest))
    );
  }
}
