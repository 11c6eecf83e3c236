/**
 * A mark is one byte for an offset. Its low bits say whether a line may start there. From `Free` on
 * it may; the kinds before serve only when nothing else fits, and then the higher is preferred.
 */
export const enum Break {
  /** Only by cutting. */
  None = 0,
  /** At an opportunity inside a URL, an e-mail address or a flag. */
  InAddress = 1,
  /** After a slash in one. */
  AfterSlash = 2,
  Free = 3,
  /** The line before gains a hyphen. */
  Hyphen = 4,
  /** The end of a paragraph. It has every bit set, so it wins when marks are merged. */
  Hard = 7,
}

/** The bits of a mark. All but the low ones describe the code unit at that offset. */
export const enum Trait {
  /** The low bits, which hold a `Break`. */
  Break = 7,
  /** It vanishes at the end of a line: a space, a tab or a soft hyphen. */
  Gap = 8,
  /** It stretches in a justified line. */
  Elastic = 16,
  /** The number of that bit. */
  ElasticShift = 4,
  /** It is not shown as it is: a tab, a soft hyphen or a collapsed space. */
  Rewritten = 32,
  /** A hyphen or dash of the text's own. */
  Dash = 64,
  /** It continues a grapheme cluster, so no line starts here, even by cutting. */
  InCluster = 128,
}

export const enum Unit {
  LineFeed = 0x0a,
  Space = 0x20,
  SoftHyphen = 0xad,
  FirstMark = 0x300,
}
