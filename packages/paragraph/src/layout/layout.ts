import { SealedParagraph } from '../prepare/prepare.js';
import type { PreparedParagraph } from '../prepare/types.js';
import { widthsOf } from './align.js';
import { attachFlow, Flow } from './flow.js';
import { checkLayoutOptions } from './options.js';
import { Source } from './source.js';
import { stackParagraphs } from './stack.js';
import type { Layout, LayoutOptions } from './types.js';

/**
 * Breaks a prepared text into lines and gives each its place. Only the edges of lines may be shaped
 * again. A width of `Infinity` wraps nothing, and 0 gives each cluster a line; NaN and negative throw.
 */
export function layoutParagraph<Style>(
  prepared: PreparedParagraph<Style>,
  options: LayoutOptions,
): Layout<Style> {
  checkLayoutOptions(options);
  const paragraphs = SealedParagraph.open(prepared, options.maxLines);
  const stack = stackParagraphs(paragraphs, options);
  const flow = new Flow(new Source(paragraphs), stack);
  const { height, truncated } = stack;
  const { width, contentWidth } = widthsOf(stack);
  const layout: Layout<Style> = { lines: flow.layoutLines, width, contentWidth, height, truncated };
  if (options.exclude?.length) {
    layout.exclude = options.exclude.map(({ x, y, width, height }) => ({ x, y, width, height }));
  }
  attachFlow(layout, flow);
  return layout;
}

/** The size that {@link layoutParagraph} would give, without placing its lines. */
export function measureParagraph(
  prepared: PreparedParagraph,
  options: LayoutOptions,
): { width: number; contentWidth: number; height: number; lineCount: number } {
  checkLayoutOptions(options);
  const stack = stackParagraphs(SealedParagraph.open(prepared, options.maxLines), options);
  const { width, contentWidth } = widthsOf(stack);
  return { width, contentWidth, height: stack.height, lineCount: stack.lineCount };
}
