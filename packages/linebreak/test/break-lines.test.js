import { loadCases } from '@layout/fixtures';
import { graphemeBoundaries, mayHaveClusters } from '@layout/grapheme';
import { describe, expect, test, vi } from 'vitest';
import {
  breakLines,
  breakPart,
  countLines,
  lineSegments,
  prepareMeasured,
  prepareText,
  wrap,
} from '../src/index.js';
import { texMeasurer, unevenMeasurer } from './samples.js';

const spans = (text, lines) => lines.map(({ start, end }) => text.slice(start, end));

test.each(loadCases('tex-paragraphs'))(
  "TeX's line starts, case %#",
  ({ text, width, lineStarts }) => {
    const prepared = prepareText(text, { measurer: texMeasurer });
    const lines = breakLines(prepared, { width, fit: 'optimal', justify: true });
    expect(lines.map((line) => line.start)).toEqual(lineStarts);
  },
);

test('a line says where it is and how it ends', () => {
  const common = { indent: 0, room: 6, justified: false };
  expect(breakLines(prepareText('an un\u00adtie  it'), { width: 6 })).toEqual([
    { ...common, start: 0, end: 6, width: 6, hyphenated: true, first: true, last: false },
    { ...common, start: 6, end: 13, width: 6, hyphenated: false, first: false, last: true },
  ]);
});

test('widths run on from line to line through the paragraphs', () => {
  const text = 'a b c d\ne f g h i j';
  const lines = breakLines(prepareText(text), { width: [1, 5, 3, 7] });
  expect(spans(text, lines)).toEqual(['a', 'b c d', 'e f', 'g h i j']);
});

test('min-content and max-content widths', () => {
  const prepared = prepareText('to be\u00adyond a\u00a0bit\nof it');
  expect([prepared.minContentWidth, prepared.maxContentWidth]).toEqual([5, 15]);
});

test('balanced lines are even at a width of many words', () => {
  const lines = breakLines(prepareText('word '.repeat(1100)), { width: 5000, fit: 'balanced' });
  expect(lines.map((line) => line.width)).toEqual([2749, 2749]);
});

describe('a very long paragraph', () => {
  const text = `${'aaa bb cc ddddd '.repeat(10_000)}end`;
  const texts = (lines) => lines.map(({ start, end }) => text.slice(start, end));

  test('is fitted optimally from end to end', () => {
    const lines = texts(breakLines(prepareText(text), { width: 6, fit: 'optimal' }));
    expect(lines.join(' ')).toBe(text);
    // Greedy would take `aaa bb` each time.
    expect(lines).not.toContain('aaa bb');
  });

  test.each([
    ['one width', 500],
    ['a width for each line', Array.from({ length: 9000 }, (_, line) => 6 + (line % 29))],
    ['one huge line first', [100_000, 6]],
  ])('loses nothing, and fits %s', (_, width) => {
    for (const fit of ['optimal', 'balanced']) {
      const lines = breakLines(prepareText(text), { width, fit, justify: true });
      expect(texts(lines).join(' ')).toBe(text);
      expect(lines.filter((line) => line.width > line.room)).toEqual([]);
    }
  });
});

test('penalties too great to add up leave the greedy lines', () => {
  const options = { width: 6, fit: 'optimal', justify: true, linePenalty: 1e200 };
  expect(wrap('aaa bb cc ddddd', 6, options)).toEqual(['aaa bb', 'cc', 'ddddd']);
});

test('Knuth–Plass leaves no word alone on a line to spare the others', () => {
  const text = 'it is an uncharacteristic and a counterproductive way to do it';
  const lines = wrap(text, 20, { fit: 'optimal', align: 'justify' });
  expect(lines.slice(0, -1).filter((line) => line.length < 10)).toEqual([]);
});

describe('a measurer', () => {
  test('is not called after preparing, even to cut a word', () => {
    const measure = vi.fn(unevenMeasurer.measure);
    const prepared = prepareText('some\tlengthy wo\u0301rds 漢字 un\u00adtied', {
      measurer: { measure },
      whitespace: 'preserve',
    });
    measure.mockClear();
    for (const width of [0, 3, 10, 100]) {
      for (const line of breakLines(prepared, { width, fit: 'optimal' }))
        lineSegments(prepared, line);
    }
    expect(measure).not.toHaveBeenCalled();
  });

  test('may depend on the place in the text', () => {
    const widths = [1, 1, 1, 1, 1, 4, 4, 1, 1];
    const measurer = {
      measure: (_, start, end) => widths.slice(start, end).reduce((a, b) => a + b),
    };
    const lines = breakLines(prepareText('aaaa aaaa', { measurer }), { width: 4 });
    expect(lines.map(({ start, width }) => [start, width])).toEqual([
      [0, 4],
      [5, 4],
      [6, 4],
      [7, 2],
    ]);
  });

  test('that is contextual is asked about each cluster where it stands', () => {
    const widths = [2, 2, 0, 3, 1];
    const measure = (_, start, end) => widths.slice(start, end).reduce((a, b) => a + b);
    const lines = breakLines(prepareText('ab ab', { measurer: { measure, contextual: true } }), {
      width: 3,
    });
    expect(lines.map((line) => line.width)).toEqual([2, 2, 3, 1]);
  });

  test('may change its font between texts', () => {
    let size = 1;
    const measurer = { measure: (_, start, end) => (end - start) * size };
    const small = prepareText('abcdef', { measurer });
    size = 2;
    const large = prepareText('abcdef', { measurer });
    expect([small, large].map((prepared) => countLines(prepared, { width: 4 }))).toEqual([2, 3]);
  });

  test('may call back into the library', () => {
    const measure = (text, start, end) => wrap(`${text.slice(start, end)}.`, 1).length - 1;
    expect(wrap('one two three', 7, { measurer: { measure } })).toEqual(['one two', 'three']);
  });

  test('may throw, and the next call is sound', () => {
    const error = new Error('no font');
    const measure = () => {
      throw error;
    };
    expect(() => prepareText('a b', { measurer: { measure } })).toThrow(error);
    expect(wrap('a b', 1)).toEqual(['a', 'b']);
  });

  test.each([NaN, -1, Infinity, undefined, '1'])('may not return %j', (width) => {
    expect(() => prepareText('a', { measurer: { measure: () => width } })).toThrow(
      expect.objectContaining({ code: 'INVALID_MEASUREMENT' }),
    );
  });
});

describe('text that is measured already', () => {
  const measureAdded = () => 1;
  const widths = (text, measurements, options) =>
    breakLines(prepareMeasured(text, { measureAdded, ...measurements }), options).map(
      (line) => line.width,
    );

  test('may have negative advances', () => {
    expect(widths('ab c', { advances: [5, -2, 1, 1] }, { width: 5 })).toEqual([5]);
  });

  test.each(['greedy', 'optimal', 'balanced'])('is fitted by its reshaped width, %s', (fit) => {
    const advances = Array(8).fill(1);
    const wider = (_, end) => (end === 5 ? 0.5 : 0);
    expect(widths('aa bb cc', { advances, reshape: wider }, { width: 5, fit })).toEqual([2, 5]);
    const narrower = (_, end) => (end === 5 ? -0.5 : 0);
    expect(widths('aa bb cc', { advances, reshape: narrower }, { width: 4.5, fit })).toEqual([
      4.5, 2,
    ]);
  });

  test('needs a number for each unit', () => {
    expect(() => widths('ab', { advances: [1] }, { width: 1 })).toThrow(/finite number/);
  });
});

test.each([NaN, -1, [], [3, NaN], undefined])('the width %j is refused', (width) => {
  expect(() => breakLines(prepareText('a'), { width })).toThrow(/width must be a number/);
});

test('only a prepared text can be broken', () => {
  expect(() => breakLines('text', { width: 5 })).toThrow(/result of prepareText/);
});

test('no two characters that skip the search for clusters form one', () => {
  const units = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit));
  const joining = units.filter(
    (unit) => !mayHaveClusters(unit) && graphemeBoundaries(`a${unit}${unit}가${unit}a`).length < 6,
  );
  expect(joining).toEqual([]);
});

test('a part goes on to a hard break, with widths that count from its first', () => {
  const prepared = prepareText('aa bb cc\ndd ee ff gg\nhh');
  const starts = (part) => breakPart(prepared, part, { width: [2, 5] }).map(({ start }) => start);
  expect(starts({ start: 9, end: 20 })).toEqual([9, 12, 18]);
  expect(starts({ start: 12, end: 23 })).toEqual([12, 15, 21]);
  expect(starts({ start: 9, end: 23, maxLines: 2 })).toEqual([9, 12]);
  expect(() => starts({ start: 24, end: 24 })).toThrow('part');
});
