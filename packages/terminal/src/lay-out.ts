import { checkText, isHardBreak, invalid, leftShare } from '@layout/core';
import { breakLines, type Line, lineSegments, prepareText } from '@layout/linebreak';
import { drawLogical, placeFromLeft } from './logical-line.js';
import { checkResultLength } from './padding.js';
import { END, StyledText } from './styled-text.js';
import type { AnsiLine, Indent, LineOrder, VisualOrder, WrapAnsiOptions } from './types.js';

const NO_INDENT: Indent = { text: '', width: 0 };
const LOGICAL_ORDER: LineOrder = { draw: drawLogical, place: placeFromLeft };

/** An indent is drawn as a line of its own, so that its styles end in it. */
export function drawIndent(text = '', options: WrapAnsiOptions, visual?: VisualOrder): Indent {
  if (text === '') return NO_INDENT;
  checkText(text, 'indent');
  const { ambiguous, tabSize } = options;
  const asItIs = { whitespace: 'preserve', ambiguous, tabSize, visual } as const;
  const lines: Indent[] = [];
  layOut(new StyledText(text), Infinity, asItIs, (line) => lines.push(line));
  if (lines.length > 1) throw invalid('an indent must be one line');
  return lines[0];
}

/** Where the next line's sequences begin: at its start, or at that of indentation which it has lost. */
function handOver(plain: string, { last }: Line, { start }: Line): number {
  while (last && start > 0 && !isHardBreak(plain.charCodeAt(start - 1))) start--;
  return start;
}

/** Breaks the plain text into lines, and draws each with its escape sequences put back. */
export function layOut(
  styled: StyledText,
  columns: number,
  options: WrapAnsiOptions,
  emit: (line: AnsiLine) => void,
): void {
  const plain = options.compatible?.mask(styled.plain) ?? styled.plain;
  const { align = 'start' } = options;
  // A bad alignment is refused even if there is no line to place.
  leftShare(align);
  const indent = drawIndent(options.indent, options);
  const hangingIndent = drawIndent(options.hangingIndent, options);
  const measurer = options.compatible?.measurer(plain, options);
  const prepared = prepareText(plain, measurer ? { ...options, measurer } : options);
  const frame = {
    width: columns,
    indent: indent.width,
    hangingIndent: hangingIndent.width,
    justify: align === 'justify' || options.justify,
  };
  const lines = breakLines(prepared, Object.assign({}, options as object, frame));
  const order =
    options.visual?.prepare(plain, options) ?? options.compatible?.order ?? LOGICAL_ORDER;

  let length = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const segments = lineSegments(prepared, line);
    const nextStart = index + 1 < lines.length ? handOver(plain, line, lines[index + 1]) : END;
    const drawn = order.draw(styled, line, segments, nextStart);
    for (const { width } of segments) drawn.width += width;
    if (segments.length > 0) order.place(drawn, line, align, line.first ? indent : hangingIndent);
    checkResultLength((length += drawn.text.length));
    emit(drawn);
  }
}
