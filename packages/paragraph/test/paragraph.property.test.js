import { graphemeBoundaries } from '@layout/grapheme';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  caretRect,
  createDocument,
  hitTest,
  measureParagraph,
  moveCaret,
  prepareParagraph,
  selectionRects,
  wordAt,
} from '../src/index.js';
import { fixed, set } from './set.js';

const PARTS = [
  ...['a', 'word', 'אב', 'سلام', '12', '漢', 'か', '。', '(', ')', '-', '👩‍🚀', '🇧🇷', 'a.b/c'],
  ...[' ', ' ', ' ', '  ', '\t', '\n', '\r\n', '\u2028', '\x1c', '\u00a0', '\u00ad', '\u200b'],
  ...['\u0301', '\u200d', '\u0600', '\u093e', '\u2067', '\u2069', '\u202e', '\u200f', '\ud800'],
];

/** Uneven widths that do not add up, like a font's. */
const proportional = {
  measure(text, start, end) {
    const visible = text.slice(start, end).replace(/\p{Mark}|\p{Format}/gu, '');
    return [...visible].reduce((sum, one) => sum * 0.99 + 0.7 + (one.codePointAt(0) % 5) / 7, 0);
  },
};

const cases = fc
  .record({
    text: fc.array(fc.constantFrom(...PARTS), { maxLength: 20 }).map((parts) => parts.join('')),
    spans: fc.array(
      fc.record({
        ends: fc.tuple(fc.nat(), fc.nat()),
        gives: fc.constantFrom(
          { style: 1 },
          { measurer: fixed(1.5) },
          { box: { width: 2, height: 2 } },
          { padding: 0.5 },
          { keepTogether: true },
          { paragraph: { align: 'end', inset: 1, direction: 'rtl', spaceBefore: 1 } },
        ),
      }),
      { maxLength: 2 },
    ),
    options: fc.record({
      measurer: fc.constantFrom(undefined, proportional),
      width: fc.oneof(fc.nat(24), fc.constantFrom(Infinity, 9.3, [4, 12])),
      direction: fc.constantFrom('auto', 'ltr', 'rtl'),
      whitespace: fc.constantFrom('collapse', 'preserve', 'break-spaces'),
      fit: fc.constantFrom('greedy', 'optimal', 'balanced'),
      align: fc.constantFrom('start', 'end', 'center', 'justify', 'justify'),
      overflow: fc.constantFrom('break', 'keep'),
      hyphenator: fc.constantFrom(undefined, () => [2]),
      indent: fc.nat(2),
      maxLines: fc.constantFrom(undefined, undefined, 2),
    }),
  })
  .map(({ text, spans, options }) => ({
    text,
    options: {
      ...options,
      spans: spans
        .map(({ ends, gives }) => {
          const [start, end] = ends
            .map((offset) => offset % (text.length + 1))
            .sort((a, b) => a - b);
          return { start, end, ...gives };
        })
        .filter(({ start, end }) => start < end),
    },
  }));

const forAnyLayout = (check) => () =>
  fc.assert(fc.property(cases, ({ text, options }) => check(set(text, options), text, options)));

const boundariesOf = (text) => [0, ...graphemeBoundaries(text)];
const caretsOf = (text) =>
  boundariesOf(text).flatMap((offset) => [
    { offset, affinity: 'upstream' },
    { offset, affinity: 'downstream' },
  ]);

test(
  "a click at a caret's place finds a caret in that place",
  forAnyLayout((layout, text) => {
    for (const caret of caretsOf(text)) {
      const rect = caretRect(layout, caret);
      const found = hitTest(layout, { x: rect.x, y: rect.y + rect.height / 2 });
      expect(caretRect(layout, found)).toEqual(rect);
    }
  }),
);

test(
  'the right arrow visits every stop on a line once, and the left arrow comes back',
  forAnyLayout((layout, text, { whitespace }) => {
    const rects = caretsOf(text).map((caret) => caretRect(layout, caret));
    for (const { y, end } of layout.lines) {
      const xs = new Set(rects.filter((rect) => rect.y === y).map(({ x }) => x));
      const stops = [...xs].sort((a, b) => a - b);
      let caret = hitTest(layout, { x: -Infinity, y });
      const step = (move, x) => {
        // Spaces that hang are passed one by one, while the caret is drawn at the edge.
        const from = caretRect(layout, caret);
        let before;
        const hasStayed = () =>
          caretRect(layout, caret).x === from.x && caret.offset !== before.offset;
        do [before, caret] = [caret, moveCaret(layout, caret, move)];
        while (
          whitespace === 'preserve' &&
          hasStayed() &&
          Math.max(before.offset, caret.offset) > end
        );
        expect(caretRect(layout, caret)).toMatchObject({ x, y });
      };
      expect(caretRect(layout, caret)).toMatchObject({ x: stops[0], y });
      for (const x of stops.slice(1)) step('right', x);
      for (const x of stops.toReversed().slice(1)) step('left', x);
    }
  }),
);

test(
  'no move or click lands inside a cluster, and each move reaches the right line',
  forAnyLayout((layout, text) => {
    const boundaries = boundariesOf(text);
    for (let offset = 0; offset <= text.length; offset++) {
      const caret = { offset, affinity: offset % 2 ? 'upstream' : 'downstream' };
      const { x, y } = caretRect(layout, caret);
      const row = layout.lines.findIndex((line) => line.y === y);
      expect(boundaries).toContain(hitTest(layout, { x: x + 0.4, y }).offset);
      const rows = {
        left: NaN,
        right: NaN,
        up: row - 1,
        down: row + 1,
        lineStart: row,
        lineEnd: row,
      };
      for (const [move, target] of Object.entries(rows)) {
        const moved = moveCaret(layout, caret, move);
        expect(boundaries).toContain(moved.offset);
        if (layout.lines[target]) expect(caretRect(layout, moved).y).toBe(layout.lines[target].y);
      }
    }
  }),
);

test(
  "runs cover their line's width and span, and lose no text",
  forAnyLayout((layout, text, { spans }) => {
    const ink = (string) => string.replace(/[\s\u00ad]/g, '');
    let drawn = '';
    for (const line of layout.lines) {
      let { x, start } = line;
      for (const run of line.runs) {
        expect(run.x).toBeCloseTo(x, 9);
        expect(run.width).toBeGreaterThanOrEqual(0);
        x += run.width;
      }
      expect(x).toBeCloseTo(line.x + line.width, 9);
      for (const run of line.runs.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
        expect(run.start).toBe(start);
        start = run.end;
        if (run.kind === 'text') drawn += run.text;
        if (run.kind === 'box') drawn += text.slice(run.start, run.end);
      }
      expect(start).toBe(line.end);
      if (spans.length === 0) expect(line.height).toBe(1);
    }
    expect(ink(drawn)).toBe(ink(layout.truncated ? text.slice(0, layout.lines.at(-1).end) : text));
  }),
);

test(
  'the selections on the two sides of an offset together cover every run once',
  forAnyLayout((layout, text, { spans }) => {
    const isInBox = (offset) => spans.some(({ box, start }) => box && start < offset);
    for (const offset of boundariesOf(text).filter((offset) => !isInBox(offset))) {
      const rects = [
        ...selectionRects(layout, { start: 0, end: offset }),
        ...selectionRects(layout, { start: offset, end: text.length }),
      ];
      // Line ends and the spaces at a wrap are selected beside the runs, and never over them.
      for (const { y, runs } of layout.lines) {
        for (const run of runs) {
          const overlap = ({ x, width }) =>
            Math.min(x + width, run.x + run.width) - Math.max(x, run.x);
          const covered = rects
            .filter((rect) => rect.y === y)
            .reduce((sum, rect) => sum + Math.max(overlap(rect), 0), 0);
          expect(covered).toBeCloseTo(run.kind === 'ellipsis' ? 0 : run.width, 9);
        }
      }
    }
  }),
);

test(
  'a key that is held down passes every line, and stops at an end of the text',
  forAnyLayout((layout, text) => {
    const { lines } = layout;
    const forward = lines[0].direction === 'ltr' ? ['right', 'wordRight'] : ['left', 'wordLeft'];
    for (const move of ['left', 'right', 'wordLeft', 'wordRight']) {
      for (const start of [
        moveCaret(layout, { offset: 0 }, 'start'),
        { offset: text.length >> 1 },
      ]) {
        const ys = [];
        let caret = start;
        for (let before; JSON.stringify(caret) !== before; caret = moveCaret(layout, caret, move)) {
          before = JSON.stringify(caret);
          expect(ys.push(caretRect(layout, caret).y)).toBeLessThan(3 * text.length + 9);
        }
        expect([lines[0].y, lines.at(-1).y]).toContain(ys.at(-1));
        if (start.affinity && forward.includes(move)) expect(ys.at(-1)).toBe(lines.at(-1).y);
        if (start.affinity && move === forward[0]) expect(new Set(ys).size).toBe(lines.length);
      }
    }
  }),
);

test(
  'Home and End go to the two edges of their line',
  forAnyLayout((layout, _, { whitespace }) => {
    for (const { x, y, width, start, direction, runs } of layout.lines) {
      const inside = hitTest(layout, { x: x + width / 2, y });
      const [home, end] = ['lineStart', 'lineEnd'].map((move) => moveCaret(layout, inside, move));
      const [startEdge, endEdge] = direction === 'ltr' ? [x, x + width] : [x + width, x];
      expect(home.offset).toBe(start);
      expect(caretRect(layout, home).x).toBeCloseTo(startEdge, 9);
      if (whitespace !== 'preserve' && runs.every(({ kind }) => kind !== 'ellipsis')) {
        expect(caretRect(layout, end).x).toBeCloseTo(endEdge, 9);
      }
    }
  }),
);

test(
  'measureParagraph gives the size of the layout',
  forAnyLayout(({ width, contentWidth, height, lines }, text, options) => {
    const size = measureParagraph(prepareParagraph(text, options), options);
    expect(size).toEqual({ width, contentWidth, height, lineCount: lines.length });
  }),
);

test('after any edits, a document equals a new layout of its text', () => {
  const typed = fc.array(fc.constantFrom(...PARTS, '\r', '\n', '\n'), { maxLength: 3 });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), typed, fc.option(fc.nat(20))), {
    maxLength: 8,
  });
  fc.assert(
    fc.property(cases, edits, ({ text, options }, edits) => {
      const document = createDocument(text, options);
      let { width } = options;
      for (const [at, length, parts, newWidth] of [[0, 0, [], null], ...edits]) {
        const start = at % (text.length + 1);
        const end = Math.min(start + length, text.length);
        document.replace({ start, end }, parts.join(''));
        if (newWidth > 14) document.setWidth((width = newWidth));
        text = text.slice(0, start) + parts.join('') + text.slice(end);
        const layout = set(text, { ...options, width, spans: document.spans });
        const answers = (each) => [
          each.height,
          selectionRects(each, { start: 0, end: text.length }),
          ['left', 'down', 'lineEnd', 'wordRight'].map((move) =>
            moveCaret(each, { offset: start }, move),
          ),
          wordAt(each, { offset: start }),
        ];
        expect(document.text).toBe(text);
        expect(document.linesBetween(-Infinity, Infinity)).toEqual(layout.lines);
        expect(answers(document)).toEqual(answers(layout));
      }
    }),
  );
});
