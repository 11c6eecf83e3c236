/** The glyphs of a text, or of a span of it. */
export function glyphsOf(
  font,
  text,
  { start = 0, end = text.length, direction, isSpaced = false } = {},
) {
  return font.shaping.shaper.shape(text, { start, end }, direction, isSpaced).glyphs(start, end);
}

/** A text, cut wherever its font changes. */
export function runsOf(font, text) {
  const starts = glyphsOf(font, text)
    .filter(({ face }, index, all) => face !== all[index - 1]?.face)
    .map(({ cluster }) => cluster);
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}
