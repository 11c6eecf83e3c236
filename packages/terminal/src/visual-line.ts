import { type BidiRun, reverseClusters } from '@layout/bidi';
import { nextGraphemeBoundary } from '@layout/grapheme';
import type { Line, Segment } from '@layout/linebreak';
import { filler } from './logical-line.js';
import { closing, opening, type Style } from './style.js';
import type { StyledText } from './styled-text.js';
import type { AnsiLine } from './types.js';

/** Text of one style and one direction, ready to draw. */
type Piece = [style: Style, text: string];

/** Cuts a line's segments at each escape sequence, and deals the pieces out to their runs. */
function cutPieces(styled: StyledText, segments: Segment[], runs: BidiRun[]): Piece[][] {
  const pieces = runs.map((): Piece[] => []);
  const logicalOrder = [...runs.keys()].sort((a, b) => runs[a].start - runs[b].start);
  let current = 0;
  for (const segment of segments) {
    let { start } = segment;
    do {
      let { end } = segment;
      // An added hyphen stands for no text, and stays in the run of its word.
      while (start < end && start >= runs[logicalOrder[current]].end) current++;
      const run = runs[logicalOrder[current]];
      let text = styled.passUnstyled(Math.min(start + 1, end));
      if (segment.kind === 'text') {
        end = Math.min(end, run.end);
        if (styled.nextOffset < end) {
          end = Math.min(end, nextGraphemeBoundary(styled.plain, styled.nextOffset - 1, start));
        }
        const slice = styled.plain.slice(start, end);
        text += run.level & 1 ? reverseClusters(slice) : slice;
      } else {
        text += filler(segment);
      }
      pieces[logicalOrder[current]].push([styled.style, text]);
      start = end;
    } while (start < segment.end);
  }
  return pieces;
}

/**
 * Draws segments from left to right (UAX #9, L2 to L4). A sequence that sets a style would now
 * reach the wrong characters, so each piece is given its style afresh.
 */
export function drawVisual(
  styled: StyledText,
  line: Line,
  segments: Segment[],
  nextStart: number,
  runs: BidiRun[],
): AnsiLine {
  let text = styled.passUnstyled(line.start + 1);
  const start = line.start + styled.shift;
  const pieces = cutPieces(styled, segments, runs).flatMap((run, index) =>
    runs[index].level & 1 ? run.reverse() : run,
  );
  let open: Style;
  for (const [style, piece] of pieces) {
    text += style === open ? piece : closing(open) + opening(style, style) + piece;
    open = style;
  }
  text += closing(open) + styled.passUnstyled(line.end);
  const end = line.end + styled.shift;
  return { text: text + styled.passUnstyled(nextStart), width: 0, start, end };
}
