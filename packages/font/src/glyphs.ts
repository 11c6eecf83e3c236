/** HarfBuzz's glyphs come as rows of whole numbers, in logical order and font units. These are the columns. */
export const enum Glyph {
  Id,
  Cluster,
  Advance,
  XOffset,
  YOffset,
  /** 1 if cutting the text before the glyph's cluster would change the glyphs. */
  IsUnsafe,
  /** Not 0 if the font's rules allow a tatweel before the glyph's cluster. */
  TakesTatweel,
  /** The length of a row. */
  Size,
}

/** The rows from `from` up to `to`, which show the span from `start` up to `end` of `text`. */
export interface GlyphSlice {
  text: string;
  start: number;
  end: number;
  rows: Int32Array;
  from: number;
  to: number;
}

/** The class of marks in the GDEF table. */
export const MARK_CLASS = 3;
