import { invalid } from '@layout/core';
import { breakLines } from '@layout/linebreak';
import { checkParagraph, type Content, prepareContent } from './content.js';
import { type Paragraph, paragraphsOf } from './paragraphs.js';
import { isInCells } from './properties.js';
import type { ParagraphOptions, PreparedParagraph, StyledSpan } from './types.js';

/** Keeps a paragraph's inside out of its public type. */
export class SealedParagraph<Style> implements PreparedParagraph<Style> {
  readonly text: string;
  readonly #content: Content<Style>;
  #paragraphs: readonly Paragraph<Style>[] | undefined;
  #maxContentWidth: number | undefined;

  constructor(
    content: Content<Style>,
    readonly spans: readonly StyledSpan<Style>[],
  ) {
    this.text = content.text;
    this.#content = content;
  }

  get minContentWidth(): number {
    return this.#content.breakable.minContentWidth;
  }

  get maxContentWidth(): number {
    const { edges, breakable } = this.#content;
    return (this.#maxContentWidth ??= edges
      .settle(breakLines(breakable, { width: Infinity }))
      .reduce((widest, { width }) => Math.max(widest, width), 0));
  }

  static contentOf<Style>(prepared: PreparedParagraph<Style>): Content<Style> {
    if (prepared instanceof SealedParagraph) return prepared.#content;
    throw invalid('prepared must come from prepareParagraph');
  }

  static paragraphsOf<Style>(prepared: PreparedParagraph<Style>): readonly Paragraph<Style>[] {
    const content = SealedParagraph.contentOf(prepared);
    return ((prepared as SealedParagraph<Style>).#paragraphs ??= paragraphsOf(content, true));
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
  return new SealedParagraph(
    prepareContent(text, options, isInCells(options)),
    options.spans ?? [],
  );
}
