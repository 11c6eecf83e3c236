import { checkChoice, type Span } from '@layout/core';
import type { TextDocument } from '../document/types.js';
import { flowOf } from '../layout/flow.js';
import type { Layout } from '../layout/types.js';
import { styleAt } from '../prepare/analyze.js';
import { readCaret } from './locate.js';
import type { Caret } from './types.js';

/** What was typed as one key: a line end, an emoji, a flag or a keycap. */
const ONE_KEY = /^\r\n|^[\p{Extended_Pictographic}\p{Regional_Indicator}]|\u20e3$/u;
/** A variation selector goes with the character that it varies. */
const LAST_CHARACTER = /.\p{Variation_Selector}?$/su;

/**
 * The span that Delete (`forward`) or Backspace (`backward`) removes. As in Chromium, Delete takes
 * a whole cluster, and Backspace only its last accent or vowel sign, since that was typed last. At
 * an end of the text the span is empty.
 */
export function deletionAt(
  layout: Layout | TextDocument,
  caret: Caret,
  side: 'backward' | 'forward',
): Span {
  const flow = flowOf(layout);
  const { offset } = readCaret(flow, caret);
  const isForward = checkChoice(side ?? null, 'side', ['backward', 'forward']) === 'forward';
  if (offset === (isForward ? flow.source.length : 0)) return { start: offset, end: offset };
  const { content, shift } = flow.source.contentAt(isForward ? offset : offset - 1);
  const { text, clusters } = content;
  if (isForward) return { start: offset, end: shift + clusters.ceil(offset - shift + 1) };

  const start = clusters.floor(offset - shift - 1);
  const cluster = text.slice(start, offset - shift);
  const isWhole = styleAt(content, start).settings.box || ONE_KEY.test(cluster);
  const { length } = isWhole ? cluster : (LAST_CHARACTER.exec(cluster.slice(-4)) as string[])[0];
  return { start: offset - length, end: offset };
}
