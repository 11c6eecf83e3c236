import { checkChoice, checkOptions, type Direction } from '@layout/core';
import type { TextDocument } from '../document/types.js';
import { type Flow, flowOf } from '../layout/flow.js';
import type { Layout } from '../layout/types.js';
import { nextCluster, nextWord } from './extend.js';
import { lineIndexOf, locate, type Position, readCaret } from './locate.js';
import { lineEnds, lineStops, nearestEdge, type Stop, toCaret } from './stops.js';
import type { Caret, CaretMove } from './types.js';
import { WordFinder } from './words.js';

// prettier-ignore
const MOVES = ['left', 'right', 'up', 'down', 'lineStart', 'lineEnd', 'wordLeft', 'wordRight', 'start', 'end'] as const;

/** What each arrow key does where lines run down, in the words for lines that run across. */
const IN_VERTICAL_TEXT: Partial<Record<CaretMove, CaretMove>> = {
  down: 'right',
  up: 'left',
  left: 'down',
  right: 'up',
};

type ArrowKey = 'left' | 'right';

/** The direction that says which key leads to the next line. A blank line takes that of the text above. */
function courseAt(flow: Flow, index: number): Direction {
  for (let above = index; above >= 0; above--) {
    const { start, end, direction } = flow.line(above);
    if (start < end || direction === 'rtl') return direction;
  }
  return flow.line(index).direction;
}

/** Whether a key leads forwards or backwards through the text. */
const stepOf = (side: ArrowKey, course: Direction): 1 | -1 =>
  (side === 'right') === (course === 'ltr') ? 1 : -1;

/**
 * The stops that one key passes from a position, line after line. It keeps to one course through the
 * lines, whatever their directions, so it always reaches an end of the text.
 */
function* stopsTowards(
  flow: Flow,
  position: Position,
  side: ArrowKey,
  course: Direction,
): Generator<[Stop, number]> {
  const step = stepOf(side, course);
  for (let { index } = position; index >= 0 && index < flow.lineCount; index += step) {
    const stops = [...lineStops(flow, index)];
    for (const stop of side === 'right' ? stops : stops.reverse()) {
      const isAhead =
        index !== position.index || (side === 'right' ? stop.x > position.x : stop.x < position.x);
      if (isAhead) yield [stop, index];
    }
  }
}

/** The next stop on the screen, or the far edge of the next word. */
function moveVisually(
  flow: Flow,
  position: Position,
  side: ArrowKey,
  course: Direction,
  byWord: boolean,
): Caret | undefined {
  const words = new WordFinder(flow.source);
  let target: Caret | undefined;
  let line = position.index;
  for (const [stop, index] of stopsTowards(flow, position, side, course)) {
    const hasCrossedText = index === line;
    [target, line] = [stop.preferred, index];
    if (!byWord) break;
    // The edge of the cluster that was just passed.
    const passed = side === 'right' ? stop.left : stop.right;
    if (hasCrossedText && words.isWordEdge(passed))
      return passed.offset === target.offset ? target : passed;
  }
  return target;
}

function moveSideways(
  flow: Flow,
  caret: Caret,
  position: Position,
  move: CaretMove,
  extend: boolean,
): Caret {
  const side = move === 'left' || move === 'wordLeft' ? 'left' : 'right';
  const byWord = move !== side;
  const course =
    caret.flow === 'ltr' || caret.flow === 'rtl' ? caret.flow : courseAt(flow, position.index);
  const from = readCaret(flow, caret);
  const found = extend
    ? (byWord ? nextWord : nextCluster)(flow, from.offset, stepOf(side, course))
    : moveVisually(flow, position, side, course, byWord);
  const target = toCaret(found ?? from);
  return course === courseAt(flow, lineIndexOf(flow, target))
    ? target
    : { ...target, flow: course };
}

function moveVertically(flow: Flow, caret: Caret, position: Position, index: number): Caret {
  const { goalX } = caret;
  if (index < 0 || index >= flow.lineCount) {
    return goalX === undefined ? readCaret(flow, caret) : { ...readCaret(flow, caret), goalX };
  }
  const edge = nearestEdge(flow, index, goalX ?? position.x);
  return edge.x === (goalX ?? position.x)
    ? toCaret(edge)
    : { ...toCaret(edge), goalX: goalX ?? position.x };
}

/** The caret at a line's starting edge. It leans upstream only if that is another position. */
function lineStart(flow: Flow, index: number): Caret {
  const { start } = lineEnds(flow, index);
  const usual: Caret = { offset: start.offset, affinity: 'downstream' };
  return locate(flow, usual).x === start.x ? usual : toCaret(start);
}

/**
 * Moves a caret as the arrow, Home and End keys do. Where it can go no farther, it stays. Pass the
 * result to the next move as it is: up and down then keep their column across shorter lines, and
 * left and right keep their way through paragraphs of both directions.
 *
 * With `extend`, as for Shift, left and right follow the order of the text and not that of the screen.
 * So a selection grows by one cluster or word at a time.
 */
export function moveCaret(
  layout: Layout | TextDocument,
  caret: Caret,
  move: CaretMove,
  options: {
    /** Set this when the move extends a selection. */
    extend?: boolean;
  } = {},
): Caret {
  const flow = flowOf(layout);
  const position = locate(flow, caret);
  checkChoice(move ?? null, 'move', MOVES);
  checkOptions(options);
  const extend = checkChoice(options.extend, 'extend', [false, true]);
  if (flow.stack.axes.isVertical) move = IN_VERTICAL_TEXT[move] ?? move;
  switch (move) {
    case 'left':
    case 'right':
    case 'wordLeft':
    case 'wordRight':
      return moveSideways(flow, caret, position, move, extend);
    case 'up':
    case 'down':
      return moveVertically(flow, caret, position, position.index + (move === 'up' ? -1 : 1));
    case 'lineStart':
      return lineStart(flow, position.index);
    case 'lineEnd':
      return toCaret(lineEnds(flow, position.index).end);
    case 'start':
      return { ...lineStart(flow, 0), offset: 0 };
    case 'end':
      return { offset: flow.source.length, affinity: 'downstream' };
  }
}
