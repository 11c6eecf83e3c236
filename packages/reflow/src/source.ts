import { LayoutError, type Span } from '@layout/core';
import { CommentReader } from './comments.js';
import { Cursor, hasText } from './cursor.js';
import type { Emit } from './structure.js';
import type { SourceSyntax } from './syntax/syntax.js';

/** Lines that hold one comment and nothing else. `end` is the line after them. */
interface CommentLines {
  first: number;
  end: number;
  /** Whether it goes on with a comment that trails the code above, in the same column. */
  trails: boolean;
}

/** A comment in each of our languages, and no string's end in any. */
const PROBE = '\n\n// x\n-- x\n# x';

/** Source code in a known language. Only comments with lines of their own are text. */
export class Source {
  readonly #lines: readonly string[];
  readonly #syntax: SourceSyntax;
  readonly #comments: CommentLines[] = [];
  /** If a string never ends, we may have taken the inside of others for code. */
  #endsInString = true;

  constructor(lines: readonly string[], syntax: SourceSyntax) {
    this.#lines = lines;
    this.#syntax = syntax;
    const text = lines.join('\n');
    let line = 0;
    let lineStart = 0;
    const columnAt = (offset: number): number => {
      while (offset > lineStart + lines[line].length) lineStart += lines[line++].length + 1;
      return offset - lineStart;
    };

    let trailing = { line: NaN, column: NaN };
    for (const { start, end } of syntax.findComments(text + PROBE)) {
      if (end > text.length) this.#endsInString = false;
      if (start >= text.length) break;
      const column = columnAt(start);
      const first = line;
      const startsLine = column === new Cursor(lines[first]).offset;
      const trails = !startsLine || (trailing.line === first - 1 && trailing.column === column);
      const endColumn = columnAt(Math.min(end, text.length));
      const endsLine = !hasText(lines[line].slice(endColumn));
      if (trails) trailing = { line, column };
      if (startsLine) this.#comments.push({ first, end: endsLine ? line + 1 : line, trails });
    }
  }

  read(emit: Emit): void {
    const { marker, codeBelow, exampleIndent } = this.#syntax;
    const reader = new CommentReader(
      this.#lines,
      (text) => marker.exec(text)?.[0],
      emit,
      exampleIndent,
    );
    for (const group of groupsOf(this.#comments.filter(({ trails }) => !trails))) {
      const { end } = group[group.length - 1];
      if (codeBelow?.test(this.#lines[end] ?? '')) continue;
      let next = 0;
      for (const comment of group) {
        // Line comments are read together, as far as their marker stays the same.
        const isOneLine = comment.end === comment.first + 1;
        if (comment.first >= next) next = reader.read(comment.first, isOneLine ? end : comment.end);
      }
    }
  }

  /** Throws unless these lines differ from ours in whole-line comments alone. */
  verify(lines: readonly string[]): void {
    const { language } = this.#syntax;
    if (this.#endsInString) {
      throw unsafe(`read as ${language}, it has a string that never ends`);
    }
    if (new Source(lines, this.#syntax).#code() !== this.#code()) {
      throw unsafe(`refilling its comments would change the ${language} code`);
    }
  }

  #code(): string {
    const isComment = new Uint8Array(this.#lines.length);
    for (const { first, end } of this.#comments) isComment.fill(1, first, end);
    return this.#lines.filter((_, index) => !isComment[index]).join('\n');
  }
}

/** The same syntax for one call of `reflow`, where a pass reads the text that the last one verified. */
export function rememberingLastText(syntax: SourceSyntax): SourceSyntax {
  let last: { text: string; comments: Span[] } | undefined;
  return {
    ...syntax,
    findComments(text) {
      if (last?.text !== text) last = { text, comments: syntax.findComments(text) };
      return last.comments;
    },
  };
}

/** Puts comments together that have no line between them. */
function groupsOf(comments: readonly CommentLines[]): CommentLines[][] {
  const groups: CommentLines[][] = [];
  comments.forEach((comment, index) => {
    if (comments[index - 1]?.end === comment.first) groups[groups.length - 1].push(comment);
    else groups.push([comment]);
  });
  return groups;
}

function unsafe(reason: string): LayoutError {
  return new LayoutError('UNSAFE_REFLOW', `the text was left alone: ${reason}`);
}
