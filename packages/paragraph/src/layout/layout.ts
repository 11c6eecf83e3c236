import { checkLineCount } from '../limits.js';
import { SealedParagraph } from '../prepare/prepare.js';
import type { PreparedParagraph } from '../prepare/types.js';
import { rightEdgeOf } from './align.js';
import { attachFlow, Flow } from './flow.js';
import { checkLayoutOptions } from './options.js';
import { Source } from './source.js';
import { type Stack, stackParagraphs } from './stack.js';
import type { Layout, LayoutOptions } from './types.js';

function stackOf<Style>(prepared: PreparedParagraph<Style>, options: LayoutOptions): Stack<Style> {
  const { bidi } = SealedParagraph.contentOf(prepared);
  checkLayoutOptions(options);
  // Each paragraph has a line.
  checkLineCount(Math.min(bidi.paragraphs.length, options.maxLines ?? Infinity));
  return stackParagraphs(SealedParagraph.paragraphsOf(prepared), options);
}

/**
 * Breaks a prepared text into lines and gives each its place. Only the edges of lines may be shaped
 * again. A width of `Infinity` wraps nothing, and 0 gives each cluster a line; NaN and negative throw.
 */
export function layoutParagraph<Style>(
  prepared: PreparedParagraph<Style>,
  options: LayoutOptions,
): Layout<Style> {
  const stack = stackOf(prepared, options);
  const flow = new Flow(new Source(SealedParagraph.paragraphsOf(prepared)), stack);
  const { height, truncated } = stack;
  const layout = { lines: flow.layoutLines.slice(), width: rightEdgeOf(stack), height, truncated };
  attachFlow(layout, flow);
  return layout;
}

/** The size that {@link layoutParagraph} would give, without placing its lines. */
export function measureParagraph(
  prepared: PreparedParagraph,
  options: LayoutOptions,
): { width: number; height: number; lineCount: number } {
  const stack = stackOf(prepared, options);
  return { width: rightEdgeOf(stack), height: stack.height, lineCount: stack.lineCount };
}
