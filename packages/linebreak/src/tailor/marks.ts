import type { Discretionary, Span } from '@layout/core';

/**
 * Whether a line may start at an offset. From `Free` on it may. The kinds before serve only when
 * nothing else fits, and then the higher is preferred.
 */
export const enum Break {
  /** Only by cutting. */
  None,
  /** At an opportunity in what should stay whole, such as a URL or `km/h`. */
  LastResort,
  /** After a slash in a URL or a path, or after a space in what is kept together. */
  AfterSlash,
  /** At an edge of what is kept together, where the text itself has no opportunity. */
  BesideKept,
  Free,
  /** The break changes what is written: most often, the line before gains a hyphen. */
  Discretionary,
  /** The line must end. */
  Hard,
}

/** What wrapping does with a code unit, as flags. Ordinary text has none. */
export const enum Trait {
  /** It vanishes at the end of a line. A run of such units is a gap. */
  Gap = 1,
  /** A space, a tab or a soft hyphen, for which empty room may be shown. */
  Blank = 2,
  /** It stretches in a justified line. */
  Glue = 4,
  /** It has no width: a soft hyphen or a collapsed space. */
  Hidden = 8,
  /** A tab. It reaches to the next stop, unless it has collapsed into glue. */
  Tab = 16,
  /** A hyphen or dash of the text's own. */
  Dash = 32,
  /** It continues a grapheme cluster, so no line starts here, even by cutting. */
  InCluster = 64,
  /** What no measurer sees: `Hidden` or `Tab`. */
  Unmeasured = 24,
}

export const WHITESPACE = ['collapse', 'preserve', 'break-spaces'] as const;
export type Whitespace = (typeof WHITESPACE)[number];

/** The text between two hard breaks. */
export interface HardLine extends Span {
  /** False after a break that ends only a line, such as U+2028. */
  startsParagraph: boolean;
}

/** All that is known of a text before it is measured. */
export interface Marks {
  text: string;
  whitespace: Whitespace;
  /** A `Break` for each offset. */
  breaks: Uint8Array;
  /** The `Trait`s of each unit. */
  traits: Uint8Array;
  hardLines: HardLine[];
  /** By offset, the discretionary breaks that are not plain hyphens. */
  respellings: Map<number, Discretionary> | undefined;
}
