import { checkChoice, checkText, type Direction, LayoutError } from '@layout/core';
import { breakLines, type Line, lineSegments, prepareText } from '@layout/linebreak';
import { drawLogical } from './logical-line.js';
import { checkResultLength, paddingBefore, spaces } from './padding.js';
import { END, StyledText } from './styled-text.js';
import type { AnsiLine, LineOrder, WrapAnsiOptions } from './types.js';

type Indent = Pick<AnsiLine, 'text' | 'width'>;

const ALIGNMENTS = ['start', 'end', 'left', 'right', 'center', 'justify'] as const;
const NO_INDENT: Indent = { text: '', width: 0 };
const LOGICAL_ORDER: LineOrder = { draw: drawLogical, isRtl: () => false };

/** An indent is drawn as a line of its own, so that its styles end in it. */
function drawIndent(text = '', options: WrapAnsiOptions, direction: Direction): Indent {
  if (text === '') return NO_INDENT;
  checkText(text, 'indent');
  const { ambiguous, tabSize } = options;
  const visual = options.visual?.inDirection(direction);
  const asItIs = { whitespace: 'preserve', ambiguous, tabSize, visual } as const;
  const lines: Indent[] = [];
  layOut(new StyledText(text), Infinity, asItIs, (line) => lines.push(line));
  if (lines.length > 1) throw new LayoutError('INVALID_ARGUMENT', 'an indent must be one line');
  return lines[0];
}

function drawIndents(options: WrapAnsiOptions, direction: Direction): Indent[] {
  const { indent, hangingIndent } = options;
  return [drawIndent(indent, options, direction), drawIndent(hangingIndent, options, direction)];
}

/** Adds a line's indent, on the side where its paragraph starts, and its padding. */
function place(line: AnsiLine, indent: Indent, room: number, align: string, isRtl: boolean): void {
  const near = isRtl ? 'right' : 'left';
  const far = isRtl ? 'left' : 'right';
  const side = align === 'end' ? far : align === 'start' || align === 'justify' ? near : align;
  const slack = room - line.width;
  const left = spaces(paddingBefore(side, slack));
  const right = isRtl && indent.text ? spaces(slack - left.length) : '';
  line.text = isRtl ? left + line.text + right + indent.text : indent.text + left + line.text;
  line.width += indent.width + left.length + right.length;
}

/** Where a line's sequences begin: at its start, or at that of indentation which it has lost. */
function handOver(plain: string, { start, first }: Line): number {
  while (first && !/[\n-\r\x85\u2028\u2029]/.test(plain[start - 1])) start--;
  return start;
}

/** Breaks the plain text into lines, and draws each with its escape sequences put back. */
export function layOut(
  styled: StyledText,
  columns: number,
  options: WrapAnsiOptions,
  emit: (line: AnsiLine) => void,
): void {
  const { plain } = styled;
  const align = checkChoice(options.align, 'align', ALIGNMENTS);
  const indents = drawIndents(options, 'ltr');
  const rtlIndents = options.visual ? drawIndents(options, 'rtl') : indents;
  const prepared = prepareText(plain, options);
  const frame = {
    width: columns,
    indent: indents[0].width,
    hangingIndent: indents[1].width,
    justify: align === 'justify' || options.justify,
  };
  const lines = breakLines(prepared, Object.assign({}, options as object, frame));
  const order = options.visual?.prepare(plain, options.whitespace) ?? LOGICAL_ORDER;

  let length = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const segments = lineSegments(prepared, line);
    const nextStart = index + 1 < lines.length ? handOver(plain, lines[index + 1]) : END;
    const drawn = order.draw(styled, line, segments, nextStart);
    for (const { width } of segments) drawn.width += width;
    if (segments.length > 0) {
      const isRtl = order.isRtl(line);
      place(drawn, (isRtl ? rtlIndents : indents)[line.first ? 0 : 1], line.room, align, isRtl);
    }
    checkResultLength((length += drawn.text.length));
    emit(drawn);
  }
}
