// Lines as wrap-ansi writes them, byte for byte, for programs that compare or re-read its output.
import type { Segment } from '@layout/linebreak';
import { drawSegments } from './logical-line.js';
import { closing, LINK, linkOf, opening, reopening, sizeOf, type Style, without } from './style.js';
import { END, type StyledText } from './styled-text.js';
import type { AnsiLine, PlainLine } from './types.js';

/** wrap-ansi ends the link sequences that it adds with BEL. */
function addedLink(style: Style): Style {
  const link = linkOf(style);
  return link && { ...link, on: `${link.on}`.replace(/(?:\x1b\\|\x9c)$/, '\x07') };
}

/** Passes the sequences at a line's start, and reopens what they do not close, and the link. */
function reopenAt(styled: StyledText, offset: number): string {
  const before = styled.style;
  let left = before;
  let sequences = '';
  while (styled.nextPrecedes(offset)) {
    const size = sizeOf(styled.style);
    sequences += styled.pass();
    if (sizeOf(styled.style) < size) left = styled.style;
  }
  return reopening(without(before, LINK), left) + opening(addedLink(before)) + sequences;
}

/** Like `drawLogical`, but the text's last line leaves its styles open. */
export function drawCompatible(
  styled: StyledText,
  line: PlainLine,
  segments: Segment[],
  nextStart: number,
): AnsiLine {
  const { plain, shift } = styled;
  const opened = reopenAt(styled, line.start);
  const drawn = drawSegments(styled, line, segments, nextStart);
  if (!line.last) {
    // A sequence goes with the word that it touches, and in a cut word stays unless the line is full.
    const stays = plain[nextStart - 1] !== ' ' && line.width !== line.room;
    if (stays || plain[nextStart] === ' ') drawn.text += styled.passPreceding(nextStart);
  }
  if (drawn.text === '' && styled.shift === shift) return drawn;
  drawn.text = opened + drawn.text;
  if (nextStart === END) return drawn;
  drawn.text += closing(addedLink(styled.style)) + closing(without(styled.style, LINK));
  return drawn;
}
