import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import * as paragraph from '../src/index.js';
import { Source } from '../src/layout/source.js';
import { clustersOf } from '../src/line/clusters.js';
import { glyphsOf } from '../src/line/glyphs.js';
import { itemsOf } from '../src/line/items.js';
import { dejavu } from './fonts.js';
import { set } from './set.js';

vi.mock('../src/line/items.js', { spy: true });
vi.mock('../src/line/clusters.js', { spy: true });
vi.mock('../src/line/glyphs.js', { spy: true });
beforeEach(() => vi.clearAllMocks());

const measurer = await loadFont(dejavu());
const text = [...udhrParagraphs('eng').slice(0, 3), udhrParagraphs('heb')[0]].join('\n');
const options = { measurer, width: 200, align: 'justify' };
const paint = () => ({ background: 'yellow', underline: true });
const builds = () => [itemsOf, glyphsOf, clustersOf].map((build) => build.mock.calls.length);

describe('a line box', () => {
  test.each([
    ['layout', () => set(text, options)],
    ['document', () => paragraph.createDocument(text, options)],
  ])('of a %s is built once for drawing, selecting and moving the caret', (_, create) => {
    const layout = create();
    expect(builds()).toEqual([0, 0, 0]);
    paragraph.toSvg(layout, { paint });
    paragraph.selectionRects(layout, { start: 0, end: text.length });
    let caret = { offset: 0 };
    for (const move of ['right', 'down', 'wordRight', 'lineEnd', 'down', 'left', 'end', 'up']) {
      paragraph.caretRect(layout, (caret = paragraph.moveCaret(layout, caret, move)));
    }
    const lines = layout.lines ?? layout.linesBetween(0, Infinity);
    expect(lines.every((line) => line.runs.length > 0)).toBe(true);
    expect(paragraph.glyphRuns(layout, 1)).not.toEqual([]);
    expect(builds()).toEqual([lines.length, lines.length, lines.length]);
  });

  test('is not built to measure', () => {
    paragraph.measureParagraph(paragraph.prepareParagraph(text, options), {
      ...options,
      maxLines: 3,
    });
    expect(builds()).toEqual([0, 0, 0]);
  });

  test('outlives an edit of another paragraph', () => {
    const document = paragraph.createDocument('one\ntwo\nthree', options);
    paragraph.toSvg(document);
    document.replace({ start: 4, end: 4 }, 'and\n');
    paragraph.toSvg(document);
    expect(builds()[0]).toBe(5);
  });

  test('is dropped when there are many, and built again alike', () => {
    const layout = set('some words '.repeat(20_000), options);
    const first = paragraph.glyphRuns(layout, 0);
    paragraph.selectionRects(layout, { start: 0, end: 220_000 });
    glyphsOf.mockClear();
    expect(paragraph.glyphRuns(layout, 0)).toEqual(first);
    expect(glyphsOf).toHaveBeenCalledOnce();
  });
});

describe('a line', () => {
  test('is plain data, with its runs', () => {
    const [line] = set('ab cd', { width: 2 }).lines;
    for (const copy of [{ ...line }, JSON.parse(JSON.stringify(line))]) {
      expect(copy.runs).toMatchObject([{ text: 'ab' }]);
    }
    expect(Object.freeze(set('ab').lines[0]).runs).toHaveLength(1);
  });

  test.each([
    ['x', { x: 30, y: 0 }, (line) => (line.x += 30)],
    ['copy', { x: 30, y: 0 }, (line, lines) => (lines[0] = { ...line, x: 30 })],
    ['y', { x: 0, y: 7 }, (line) => (line.y += 7)],
    ['baseline', { x: 0, y: 7 }, (line) => (line.baseline += 7)],
    ['y and baseline', { x: 0, y: 7 }, (line) => ((line.y += 7), (line.baseline += 7))],
  ])('moves as a whole with its %s', (_, by, move) => {
    const pointsOf = (layout) => [
      ...[...paragraph.displayList(layout, { paint })].map(
        ({ rect, run }) => rect ?? { x: run.xs[0], y: run.ys[0] },
      ),
      paragraph.caretRect(layout, { offset: 1 }),
      ...paragraph.selectionRects(layout, { start: 0, end: 2 }),
    ];
    const layout = set('ab', { measurer });
    const expected = pointsOf(layout).map(({ x, y }) => ({
      x: expect.closeTo(x + by.x, 9),
      y: expect.closeTo(y + by.y, 9),
    }));
    move(layout.lines[0], layout.lines);
    expect(expected).toHaveLength(5);
    expect(pointsOf(layout)).toMatchObject(expected);
  });
});

test('drawing some lines reads only their text', () => {
  const document = paragraph.createDocument('A line.\n'.repeat(1000), options);
  const slice = vi.spyOn(Source.prototype, 'slice');
  expect(paragraph.toSvg(document, { lines: document.linesBetween(40, 70) })).toContain(
    'A line.\nA',
  );
  expect(slice.mock.results.map(({ value }) => value)).toEqual(['\n']);
});
