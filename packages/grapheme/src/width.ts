import { checkChoice, checkOptions, checkText } from '@layout/core';
import type { Measurer } from '@layout/core';
import { scanCluster } from './boundaries.js';
import { AMBIGUOUS, EMOJI_BASE, EMOJI_TAIL, WIDTH } from './tables.generated.js';
import { loadTables } from './tables.js';

/** How cells are counted. */
export interface CellOptions {
  /** Whether East Asian Ambiguous characters, such as `±` and `α`, take 1 cell (the default) or 2. */
  ambiguous?: 'narrow' | 'wide';
}

const AMBIGUOUS_CHOICES = ['narrow', 'wide'] as const;
const FIRST_COMBINING_MARK = 0x300;

function createMeasurer(ambiguousExtra: number): Measurer {
  const { classes, traits } = loadTables();
  const widths = traits.map((each) => (each & WIDTH) + (each & AMBIGUOUS ? ambiguousExtra : 0));
  const isEmojiBase = traits.map((each) => each & EMOJI_BASE);

  /** The width of one cluster that starts with an emoji base. */
  function emojiWidth(text: string, start: number, end: number): number {
    const { codePointAt } = String.prototype;
    let sum = 0;
    for (let offset = start; offset < end;) {
      const codePoint = codePointAt.call(text, offset) as number;
      if (offset > start && traits[classes[codePoint]] & EMOJI_TAIL) return 2;
      sum += widths[classes[codePoint]];
      offset += codePoint > 0xffff ? 2 : 1;
    }
    return sum;
  }

  // Only an emoji is not the sum of its code points, so only there do clusters matter.
  function measure(text: string, start: number, end: number): number {
    const { charCodeAt, codePointAt } = String.prototype;
    let width = 0;
    for (let offset = start; offset < end;) {
      let next = offset + 1;
      let codePoint = charCodeAt.call(text, offset);
      if ((codePoint & 0xfc00) === 0xd800 && next < end) {
        codePoint = codePointAt.call(text, offset) as number;
        if (codePoint > 0xffff) next++;
      }
      const type = classes[codePoint];
      if (isEmojiBase[type] && next < end && charCodeAt.call(text, next) >= FIRST_COMBINING_MARK) {
        next = scanCluster(text, offset, offset, end);
        width += emojiWidth(text, offset, next);
      } else {
        width += widths[type];
      }
      offset = next;
    }
    return width;
  }

  return Object.freeze({ measure });
}

const measurers: (Measurer | undefined)[] = [];

/** A measurer that counts terminal cells as {@link cellWidth} does, without slicing the text. */
export function cellMeasurer(options?: CellOptions): Measurer {
  let extra = 0;
  if (options !== undefined) {
    checkOptions(options);
    if (checkChoice(options.ambiguous, 'ambiguous', AMBIGUOUS_CHOICES) === 'wide') extra = 1;
  }
  return (measurers[extra] ??= createMeasurer(extra));
}

/**
 * The number of terminal cells that `text` takes.
 *
 * An emoji cluster is 2. Any other is the sum of its code points: 2 if wide or full-width, 0 for
 * nonspacing and enclosing marks, format characters, controls and Hangul medial and final jamo,
 * and otherwise 1.
 */
export function cellWidth(text: string, options?: CellOptions): number {
  checkText(text);
  return cellMeasurer(options).measure(text, 0, text.length);
}
