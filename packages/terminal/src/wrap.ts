import { checkOptions, checkText, checkWidth, invalid } from '@layout/core';
import { layOut } from './lay-out.js';
import { splitLines } from './lines.js';
import { checkResultLength } from './padding.js';
import { drawLines, shortcutFor } from './shortcut.js';
import type { Style } from './style.js';
import { StyledText } from './styled-text.js';
import type { AnsiLine, Shortcut, WrapAnsiOptions } from './types.js';

/** Until it is joined, a line is a tree of small strings, many times the size of its text. */
const LINES_PER_JOIN = 4096;

/**
 * Wraps a stream of styled text. Give it whole lines, without the last one's line end: a style
 * that one call leaves open goes on in the next.
 */
export class AnsiWrapper {
  #columns: number;
  #options: WrapAnsiOptions;
  #style: Style;

  constructor(columns: number, options: WrapAnsiOptions = {}) {
    checkWidth(columns, 'columns', 1);
    checkOptions(options);
    if (options.visual !== undefined && !options.visual?.prepare) {
      throw invalid('visual must be a result of visualOrder()');
    }
    if (options.compatible !== undefined && !options.compatible?.mask) {
      throw invalid('compatible must be a result of compatibleLines()');
    }
    this.#columns = options.compatible ? columns : Math.floor(columns);
    // In Node 20, a spread that gains a key makes a new hidden class each time: that takes 2 µs.
    this.#options = Object.assign({}, options);
    this.#options.whitespace ??= 'preserve';
  }

  /** Like {@link wrapAnsi}. */
  wrap(text: string): string {
    checkText(text);
    const shortcut = shortcutFor(this.#options);
    return shortcut ? this.#wrapProse(text, shortcut) : this.#wrapAny(text);
  }

  /** Like {@link wrapAnsiLines}. Spans count from the start of `text`. */
  lines(text: string): AnsiLine[] {
    checkText(text);
    const lines: AnsiLine[] = [];
    this.#layOut(text, (line) => lines.push(line));
    return lines;
  }

  /** Takes the shortcut for each paragraph that allows it, and wraps the others in batches. */
  #wrapProse(text: string, shortcut: Shortcut): string {
    let wrapped = '';
    let done = 0;
    let end = -1;
    for (const paragraph of splitLines(text)) {
      const start = end + 1;
      end = start + paragraph.length;
      if (end === start) continue;
      const styled = new StyledText(paragraph);
      const ends = shortcut.lineEnds(styled.plain, this.#columns);
      if (!ends) continue;
      wrapped += this.#wrapBetween(text.slice(done, start));
      styled.style = this.#style;
      wrapped += drawLines(styled, ends, this.#columns, shortcut, end === text.length);
      checkResultLength(wrapped.length);
      this.#style = styled.style;
      done = end;
    }
    return wrapped + this.#wrapBetween(text.slice(done));
  }

  /** What lies between two paragraphs of prose is mostly a line end or two. */
  #wrapBetween(text: string): string {
    return text === '' || text === '\n' || text === '\n\n' ? text : this.#wrapAny(text);
  }

  #wrapAny(text: string): string {
    let wrapped = '';
    let batch: string[] = [];
    this.#layOut(text, (line) => {
      if (batch.length === LINES_PER_JOIN) {
        wrapped += `${batch.join('\n')}\n`;
        batch = [];
      }
      batch.push(line.text);
    });
    return wrapped + batch.join('\n');
  }

  #layOut(text: string, emit: (line: AnsiLine) => void): void {
    const styled = new StyledText(text, this.#style);
    layOut(styled, this.#columns, this.#options, emit);
    this.#style = styled.style;
  }
}

/**
 * Wraps text that may hold escape sequences to `columns` cells, and joins the lines with `\n`.
 *
 * Sequences never change where lines break. Each line stands alone: the styles and hyperlink that
 * are open at its end are closed there, and reopened on the next.
 */
export function wrapAnsi(text: string, columns: number, options?: WrapAnsiOptions): string {
  return new AnsiWrapper(columns, options).wrap(text);
}

/** The lines of {@link wrapAnsi}, each with its width and its span in `text`. */
export function wrapAnsiLines(
  text: string,
  columns: number,
  options?: WrapAnsiOptions,
): AnsiLine[] {
  return new AnsiWrapper(columns, options).lines(text);
}
