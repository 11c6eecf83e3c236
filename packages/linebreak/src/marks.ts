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
  /** It is not shown as it is: a tab, a soft hyphen or a collapsed space. */
  Rewritten = 32,
  /** A hyphen or dash of the text's own. */
  Dash = 64,
  /** It continues a grapheme cluster, so no line starts here, even by cutting. */
  InCluster = 128,
}

export const enum Unit {
  Tab = 0x09,
  LineFeed = 0x0a,
  CarriageReturn = 0x0d,
  Space = 0x20,
  SoftHyphen = 0xad,
}

let unitMarks: Uint8Array | undefined;

/** The bits that each code unit brings to its mark. */
export function loadUnitMarks(): Uint8Array {
  if (unitMarks === undefined) {
    unitMarks = new Uint8Array(0x10000);
    // Classes BK, CR, LF and NL (LB4, LB5).
    for (const unit of [0x0a, 0x0b, 0x0c, 0x0d, 0x85, 0x2028, 0x2029]) unitMarks[unit] = Break.Hard;
    unitMarks.fill(Trait.Dash, 0x2010, 0x2015)[0x2d] = Trait.Dash;
    unitMarks[Unit.Space] = Trait.Gap | Trait.Elastic;
    unitMarks[0xa0] = Trait.Elastic;
    unitMarks[Unit.Tab] = unitMarks[Unit.SoftHyphen] = Trait.Gap | Trait.Rewritten;
  }
  return unitMarks;
}
