import { loadFont } from '@layout/font';
import { describe, expect, test, vi } from 'vitest';
import { caretRect, fitText, glyphRuns, prepareParagraph, selectionRects } from '../src/index.js';
import { dejavu, opticalInter } from './fonts.js';
import { fixed, set } from './set.js';

const sans = await loadFont(dejavu());
const measurer = fixed(10, { ascent: 8, descent: 2 });
const xsOf = (layout, offsets) => offsets.map((offset) => caretRect(layout, { offset }).x);
const idsOf = (layout) => glyphRuns(layout, 0).flatMap(({ ids }) => ids);

describe('spacing', () => {
  test('follows each cluster and each space, and a span has its own', () => {
    const spans = [{ start: 3, end: 5, letterSpacing: -1 }];
    const layout = set('ab cd', { measurer, letterSpacing: 2, wordSpacing: 5, spans });
    expect(xsOf(layout, [1, 2, 3, 4, 5])).toEqual([12, 24, 41, 50, 59]);
    expect(selectionRects(layout, { start: 1, end: 3 })).toMatchObject([{ x: 12, width: 29 }]);
    expect(set('ab cd', { measurer, letterSpacing: 2, width: 55 }).lines).toHaveLength(2);
  });

  test('turns ligatures off, unless the font asks for them by name', () => {
    const count = (font, letterSpacing) =>
      idsOf(set('fi', { measurer: font, letterSpacing })).length;
    expect([
      count(sans, 0),
      count(sans, 1),
      count(sans.with({ features: { liga: true } }), 1),
    ]).toEqual([1, 2, 1]);
  });

  test('does not part joined letters', () => {
    const [plain, spaced] = [0, 3].map((letterSpacing) =>
      set('كتب كتب', { measurer: sans, letterSpacing }),
    );
    expect(idsOf(spaced)).toEqual(idsOf(plain));
    expect(spaced.width).toBe(plain.width + 3);
  });

  test.each([
    { letterSpacing: NaN },
    { wordSpacing: '1' },
    { punctuation: 'half' },
    { spans: [{ start: 0, end: 1, lineHeight: -1 }] },
  ])('refuses %j', (options) => expect(() => prepareParagraph('a', options)).toThrow(/must be/));
});

describe('a span', () => {
  const heights = (span, options) => {
    const [line] = set('ab', {
      measurer,
      spans: [{ start: 1, end: 2, ...span }],
      ...options,
    }).lines;
    return [line.baseline, line.height];
  };

  test('shifts its baseline, and the line grows unless it has a height', () => {
    expect([heights({ baselineShift: 4 }), heights({ baselineShift: -4 })]).toEqual([
      [12, 14],
      [8, 14],
    ]);
    expect(heights({ baselineShift: 4 }, { lineHeight: 10 })).toEqual([8, 10]);
    const layout = set('ab', { measurer: sans, spans: [{ start: 1, end: 2, baselineShift: 4 }] });
    const { baseline } = layout.lines[0];
    expect(glyphRuns(layout, 0).flatMap(({ ys }) => ys)).toEqual([baseline, baseline - 4]);
    expect(caretRect(layout, { offset: 2 }, { height: 'font' }).y).toBe(
      baseline - 4 - sans.metrics.ascent,
    );
  });

  test('sets its line height', () => {
    expect(heights({ lineHeight: 30 }, { lineHeight: 12 })).toEqual([18, 30]);
  });

  test('has its own hyphenator, or none', () => {
    const spans = [
      { start: 5, end: 9, hyphenator: null },
      { start: 10, end: 14, hyphenator: () => [1] },
    ];
    const { lines } = set('aaaa bbbb cccc', {
      width: 0,
      overflow: 'keep',
      hyphenator: () => [2],
      spans,
    });
    expect(lines.map(({ start }) => start)).toEqual([0, 2, 5, 10, 11]);
  });

  test('gives its font to an empty line', () => {
    const spans = [{ start: 2, end: 4, measurer: fixed(20, { ascent: 16, descent: 4 }) }];
    expect(set('a\n\n\n', { measurer, spans }).lines.map(({ height }) => height)).toEqual([
      10, 20, 20, 20,
    ]);
  });
});

describe("punctuation: 'trim'", () => {
  const options = { measurer: fixed(20), punctuation: 'trim' };

  test.each([
    ['「春」「夏」', 110],
    ['他說：「你好」，（大家）', 210],
    ['（「春」）。', 90],
  ])('squeezes %s to %i', (text, width) => {
    expect(set(text, options).width).toBe(width);
    expect(prepareParagraph(text, options).maxContentWidth).toBe(width);
    expect(set(text, { measurer: fixed(20) }).width).toBe(20 * text.length);
  });

  test('leaves a mark whole at the start of a line, and at the end if it fits', () => {
    const widths = (width) =>
      set('「春」「夏」', { ...options, width }).lines.map((line) => line.width);
    expect([widths(70), widths(55), widths(100)]).toEqual([[60, 60], [50, 50], [100]]);
  });

  /** Each character is a square glyph. A bracket or a stop inks one half of that, as it is shown. */
  const face = { unitsPerEm: 20, bounds: () => ({ right: 10 }) };
  const shaper = {
    has: () => true,
    shape: (text, { start, end }) => ({
      start,
      end,
      fallbacks: [],
      writeAdvances: (_, advances, origin) => advances.fill(20, start - origin, end - origin),
      markUnsafe() {},
      glyphs: (from, to) =>
        Array.from({ length: to - from }, (_, index) => from + index).map((cluster) => {
          return {
            face,
            id: text.charCodeAt(cluster),
            cluster,
            advance: 20,
            xOffset: 0,
            yOffset: 0,
          };
        }),
    }),
  };
  const squares = { ...fixed(20), shaping: { shaper, size: 20 } };

  test.each([
    ['שלום《论语》《孟子》', 230],
    ['א《ב》）ג', 110],
    ['א。《ב', 70],
    ['א《。ב', 70],
    ['《论》《孟》שלום', 190],
  ])('puts no ink over other ink in %s', (text, width) => {
    const layout = set(text, { measurer: squares, punctuation: 'trim' });
    const inks = glyphRuns(layout, 0).flatMap(({ ids, xs, direction }) =>
      ids.map((id, at) => {
        const [left, right] = direction === 'rtl' ? ['《。', '》）'] : ['》）。', '《'];
        const character = String.fromCharCode(id);
        return [
          xs[at] + (right.includes(character) ? 10 : 0),
          xs[at] + (left.includes(character) ? 10 : 20),
        ];
      }),
    );
    expect(inks.filter(([left], at) => left < (inks[at - 1]?.[1] ?? 0))).toEqual([]);
    expect(layout.width).toBe(width);
  });
});

describe('fitText', () => {
  const text = 'An extraordinarily long title for a card';
  const box = { measurer: sans, width: 300, height: 120, minSize: 8, maxSize: 90 };
  const fitsAt = (size, { width, height }) => {
    const layout = set(text, { measurer: sans.withSize(size), width, overflow: 'keep' });
    return layout.height <= height && layout.width <= width;
  };

  test.each([box, { ...box, height: 900 }])(
    'finds the largest size that fits, with no word cut',
    (box) => {
      const { size, layout, fits } = fitText(text, box);
      expect([fits, fitsAt(size, box), fitsAt(size + 0.02, box)]).toEqual([true, true, false]);
      expect(glyphRuns(layout, 0)[0].size).toBe(size);
    },
  );

  test('fits a font whose letters change with the size', async () => {
    const measurer = await loadFont(opticalInter());
    for (const width of [130, 170, 210, 400]) {
      const { size, layout } = fitText(text, { ...box, measurer, width, height: 900 });
      expect(glyphRuns(layout, 0)[0].face.variations.opsz).toBe(Math.min(size, 32));
      const longest = measurer.withSize(size).measure('extraordinarily');
      expect(longest).toBeLessThan(width + 0.001);
      expect(longest).toBeGreaterThan(width - 0.2);
    }
  });

  test('stays within its sizes and maxLines', () => {
    expect(fitText('a', box).size).toBe(90);
    expect(fitText(text, { ...box, width: 20 })).toMatchObject({ size: 8, fits: false });
    expect(fitText(text, { ...box, maxLines: 1 }).layout).toMatchObject({
      truncated: false,
      lines: [{}],
    });
  });

  test('does not shape at each size', () => {
    const font = sans.with({ language: 'en' });
    const shape = vi.spyOn(font.shaping.shaper, 'shape');
    fitText(text, { ...box, measurer: font });
    expect(shape.mock.calls.filter(([shaped]) => shaped === text)).toHaveLength(2);
  });
});
