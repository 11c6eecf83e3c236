/**
 * What may happen at a place in the text. From `Free` on, a line may end there. The kinds before
 * it serve only when nothing else fits, and then the higher is preferred.
 */
export const enum Break {
  /** A line ends here only by cutting. */
  None,
  /** An opportunity inside a URL, an e-mail address or a flag. */
  InAddress,
  /** After a slash in one. */
  AfterSlash,
  Free,
  /** After a hyphen or dash of the text's own. */
  AfterDash,
  /** A line that ends here gains a hyphen. */
  Hyphen,
  /** The end of a paragraph. */
  Hard,
  /** Not a place at all: inside a grapheme cluster. */
  InCluster,
}
