import { loadFont } from '@layout/font';
import { graphemeBoundaries } from '@layout/grapheme';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caretRect, glyphRuns, hitTest, prepareParagraph, selectionRects } from '../src/index.js';
import { dejavu } from './fonts.js';
import { set } from './set.js';

const font = await loadFont(dejavu(), { size: 16 });
const PARTS = [
  'word',
  'AVATAR',
  'office',
  ' ',
  ' ',
  '_',
  '.jpg',
  'e\u0301',
  'שלום',
  '12',
  '-',
  '😀',
  'so\u00adft',
];

const cases = fc.record({
  text: fc
    .array(fc.constantFrom(...PARTS), { minLength: 1, maxLength: 16 })
    .map((parts) => parts.join('').trim()),
  width: fc.integer({ min: 16, max: 240 }),
  ellipsisAt: fc.constantFrom('end', 'middle', 'start'),
  maxLines: fc.constantFrom(1, 1, 2),
  direction: fc.constantFrom('ltr', 'rtl'),
  fit: fc.constantFrom('greedy', 'optimal'),
  bold: fc.nat(30),
});

const forAnyTruncated = (check) => () =>
  fc.assert(
    fc.property(cases, ({ text, bold, ...given }) => {
      const spans = [{ start: Math.min(bold, text.length), end: text.length, style: 'bold' }];
      const options = { ...given, measurer: font, spans };
      const layout = set(text, options);
      const line = layout.lines.at(-1);
      if (!layout.truncated) return void expect(line.end).toBe(text.length);
      const { start } = line.runs.find(({ kind }) => kind === 'ellipsis');
      const after = line.runs.filter((run) => run.kind === 'text' && run.start >= start);
      const end = Math.min(text.length, ...after.map((run) => run.start));
      check({ text, options, layout, line, hidden: { start, end } });
    }),
    { numRuns: 1000 },
  );

test(
  'the line fits, and would not with one more cluster',
  forAnyTruncated(({ text, options, line, hidden }) => {
    const { width, ellipsisAt, direction } = options;
    expect(line.width).toBeLessThanOrEqual(width + 1e-4);
    expect(line.runs.reduce((sum, run) => sum + run.width, 0)).toBeCloseTo(line.width, 6);

    const widthOf = (start, end) =>
      prepareParagraph(text.slice(start, end), { measurer: font, direction }).maxContentWidth;
    const widthWith = (start, end) =>
      widthOf(line.start, start) + font.measure('…', 0, 1) + widthOf(end, text.length);
    const boundaries = [0, ...graphemeBoundaries(text)];
    expect(boundaries).toEqual(expect.arrayContaining([hidden.start, hidden.end]));
    const longerHead = boundaries.find(
      (at) => at > hidden.start && !' \u00ad'.includes(text[at - 1]),
    );
    const longerTail = boundaries.findLast(
      (at) => at < hidden.end && !' \u00ad'.includes(text[at]),
    );
    if (ellipsisAt !== 'start') expect(widthWith(longerHead, hidden.end)).toBeGreaterThan(width);
    if (ellipsisAt !== 'end') expect(widthWith(hidden.start, longerTail)).toBeGreaterThan(width);
  }),
);

test(
  'runs, glyphs, carets and selections keep their offsets on both sides',
  forAnyTruncated(({ text, options, layout, line, hidden }) => {
    for (const run of line.runs.filter(({ kind }) => kind === 'text')) {
      expect(run.end <= hidden.start || run.start >= hidden.end).toBe(true);
      expect(run.text).toBe(
        text
          .slice(run.start, run.end)
          .replaceAll('\u00ad', '')
          .replace(/ +/g, ' ')
          .slice(run.text.startsWith(' ') || text[run.start] !== ' ' ? 0 : 1),
      );
      if (run.start >= options.spans[0].start + 1) expect(run.style).toBe('bold');
      if (run.width === 0) continue;
      const rect = selectionRects(layout, run).find(({ y }) => y === line.y);
      expect([rect.x, rect.width]).toEqual([
        expect.closeTo(run.x, 6),
        expect.closeTo(run.width, 6),
      ]);
    }
    for (const { clusters, added } of glyphRuns(layout, line)) {
      if (!added)
        expect(clusters.filter((at) => at >= hidden.start && at < hidden.end)).toEqual([]);
    }
    for (let offset = line.start + 1; offset <= text.length; offset++) {
      const rect = caretRect(layout, { offset });
      expect(caretRect(layout, hitTest(layout, rect))).toEqual(rect);
    }
  }),
);
