import { describe, expect, test, vi } from 'vitest';
import {
  canvasMeasurer,
  caretRect,
  hitTest,
  layoutParagraph,
  prepareParagraph,
} from '../src/index.js';
import { fixed, set } from './set.js';

const caretXs = (layout, offsets) =>
  offsets.map((offset) => caretRect(layout, { offset, affinity: 'downstream' }).x);

test('only preparing measures', () => {
  const measure = vi.fn(fixed(10).measure);
  const options = { measurer: { measure }, hyphenator: () => [3], whitespace: 'preserve' };
  const prepared = prepareParagraph('several\twords אבג of text', options);
  measure.mockClear();
  for (const width of [5, 45, 100]) {
    const layout = layoutParagraph(prepared, { width, align: 'justify', maxLines: 3 });
    caretRect(layout, hitTest(layout, { x: 20, y: 1 }));
  }
  expect(measure).not.toHaveBeenCalled();
});

test('a plain measurer keeps its kerning', () => {
  const measure = (text, start, end) => text.slice(start, end).replace('AV', '.').length * 10;
  const layout = set('xAVy z', { measurer: { measure } });
  expect(caretXs(layout, [0, 1, 2, 3, 4, 5, 6])).toEqual([0, 10, 20, 20, 30, 40, 50]);
});

test('a shaping measurer gets each stretch of one direction once, whatever its styles', () => {
  const shaped = [];
  const advances = (text, start, end, direction) => {
    shaped.push([text.slice(start, end), direction]);
    return new Array(end - start).fill(2);
  };
  const spans = [{ start: 1, end: 2, style: 'red' }];
  expect(set('ab c אב\nd', { measurer: { ...fixed(2), advances }, spans }).width).toBe(14);
  expect(shaped).toEqual([
    ['ab c ', 'ltr'],
    ['אב', 'rtl'],
    ['d', 'ltr'],
  ]);
});

describe('a measurer that misbehaves', () => {
  test('has its error passed on, and harms no later call', () => {
    const error = new Error('no such font');
    const measure = () => {
      throw error;
    };
    expect(() => set('text', { measurer: { measure } })).toThrow(error);
    expect(set('text').width).toBe(4);
  });

  test.each([NaN, -1, Infinity, '3', undefined])('is refused if it gives %o', (width) => {
    const measurers = [
      { measure: () => width },
      { ...fixed(1), advances: () => [width] },
      { ...fixed(1), measureHyphen: () => width },
    ];
    for (const measurer of measurers) {
      expect(() => set('a\u00adb', { measurer })).toThrow(
        expect.objectContaining({ code: 'INVALID_MEASUREMENT' }),
      );
    }
  });

  test('need not know the ellipsis until it is shown', () => {
    const measurer = { measure: (text, start, end) => (text === '…' ? NaN : end - start) };
    expect(set('a b', { measurer, width: 1 }).height).toBe(2);
    expect(() => set('a b', { measurer, width: 1, maxLines: 1 })).toThrow('finite width');
  });

  test('may call back into the library', () => {
    const measure = (text, start, end) => {
      set('other אבג text', { measurer: fixed(3), width: 9, fit: 'optimal' });
      return end - start;
    };
    const spansOf = (measurer) =>
      set('one אבג t\u00adwo three', { measurer, width: 8 }).lines.map(({ runs }) =>
        runs.map(({ start, end, x }) => [start, end, x]),
      );
    expect(spansOf({ measure })).toEqual(spansOf(fixed(1)));
  });
});

describe('canvasMeasurer', () => {
  const fakeContext = () => ({
    font: '10px serif',
    textBaseline: 'top',
    asked: [],
    measureText(text) {
      this.asked.push(text);
      const size = parseInt(this.font);
      const ascent = this.textBaseline === 'alphabetic' ? size * 0.8 : 0;
      return {
        width: text.length * size,
        fontBoundingBoxAscent: ascent,
        fontBoundingBoxDescent: size - ascent,
      };
    },
  });

  test('asks once for each text', () => {
    const context = fakeContext();
    const measurer = canvasMeasurer(context);
    expect([measurer.measure('to be', 0, 2), measurer.measure('or to', 3, 5)]).toEqual([20, 20]);
    expect(context.asked).toEqual(['to']);
  });

  test('keeps its own font, and leaves the context as it was', () => {
    const context = fakeContext();
    const [small, large] = [canvasMeasurer(context), canvasMeasurer(context, '20px serif')];
    context.font = '30px serif';
    expect([small.measure('a', 0, 1), large.measure('a', 0, 1)]).toEqual([10, 20]);
    expect(large.metrics).toEqual({ ascent: 16, descent: 4 });
    expect(context).toMatchObject({ font: '30px serif', textBaseline: 'top' });
  });

  test('keeps the start of an Arabic word in its joined form', () => {
    const context = fakeContext();
    const measurer = canvasMeasurer(context);
    measurer.measure('بَب،', 0, 2);
    measurer.measure('بَب،', 0, 3);
    expect(context.asked).toEqual(['بَ\u200d\u200f', 'بَب']);
  });
});
