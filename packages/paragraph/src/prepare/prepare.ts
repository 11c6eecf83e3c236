import { invalid, isHardBreak, withOptions } from '@layout/core';
import { widestLine } from '../layout/fit.js';
import { checkLineCount, MAX_LINES } from '../limits.js';
import { checkParagraph, type Content, prepareContent } from './content.js';
import { type Paragraph, paragraphsOf } from './paragraphs.js';
import type { ParagraphOptions, PreparedParagraph, StyledSpan } from './types.js';

/** Whether a text has so many hard breaks that no layout could hold all of its lines. */
function hasTooManyLines(text: string, { spans = [] }: ParagraphOptions): boolean {
  // A box may cover any of them.
  if (text.length < MAX_LINES || spans.some(({ box }) => box)) return false;
  let lines = 1;
  for (let offset = 0; offset < text.length; offset++) {
    if (isHardBreak(text.charCodeAt(offset)) && !text.startsWith('\r\n', offset)) lines++;
  }
  return lines > MAX_LINES;
}

/** Keeps a paragraph's inside out of its public type. */
export class SealedParagraph<Style> implements PreparedParagraph<Style> {
  readonly spans: readonly StyledSpan<Style>[];
  /** A text with too many lines is prepared only if `maxLines` lets it be laid out. */
  #content: Content<Style> | (() => Content<Style>);
  #paragraphs: readonly Paragraph<Style>[] | undefined;
  #minContentWidth: number | undefined;
  #maxContentWidth: number | undefined;

  constructor(
    readonly text: string,
    options: ParagraphOptions<Style>,
  ) {
    this.spans = options.spans ?? [];
    if (!hasTooManyLines(text, options)) this.#content = prepareContent(text, options);
    else {
      const asGiven = withOptions(options, {});
      this.#content = () => prepareContent(text, asGiven);
    }
  }

  get #prepared(): Content<Style> {
    return typeof this.#content === 'function' ? (this.#content = this.#content()) : this.#content;
  }

  get #all(): readonly Paragraph<Style>[] {
    return (this.#paragraphs ??= paragraphsOf(this.#prepared, true));
  }

  get minContentWidth(): number {
    return (this.#minContentWidth ??= Math.max(
      this.#prepared.breakable.minContentWidth,
      widestLine(
        this.#all.filter(({ style }) => style),
        0,
      ),
    ));
  }

  get maxContentWidth(): number {
    return (this.#maxContentWidth ??= widestLine(this.#all, Infinity));
  }

  /** The paragraphs of a prepared text, for a layout that shows up to `maxLines`. */
  static open<Style>(
    prepared: PreparedParagraph<Style>,
    maxLines = Infinity,
  ): readonly Paragraph<Style>[] {
    if (!(prepared instanceof SealedParagraph))
      throw invalid('prepared must come from prepareParagraph');
    if (typeof prepared.#content === 'function') checkLineCount(maxLines);
    return prepared.#all;
  }
}

/**
 * Finds a text's directions and break opportunities, and measures it. This is the slow step: keep
 * the result, and lay it out at any number of widths. With no measurer, the unit is terminal cells.
 *
 * An error that a measurer throws passes through. A width that is NaN, negative or infinite throws
 * `INVALID_MEASUREMENT`. A measurer may call back into the library.
 */
export function prepareParagraph<Style = unknown>(
  text: string,
  options: ParagraphOptions<Style> = {},
): PreparedParagraph<Style> {
  checkParagraph(text, options);
  return new SealedParagraph(text, options);
}
