/** `text.codePointAt(offset)`, for the loops that read a whole text. `offset` must be inside it. */
export function readCodePoint(text: string, offset: number): number {
  // Called through the prototype, these stay fast after V8 has seen many kinds of string.
  const unit = String.prototype.charCodeAt.call(text, offset);
  // At the end of a sliced string, Node 24's optimized codePointAt can read past the end.
  return (unit & 0xfc00) === 0xd800 && offset + 1 < text.length
    ? (String.prototype.codePointAt.call(text, offset) as number)
    : unit;
}
