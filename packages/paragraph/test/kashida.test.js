import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { describe, expect, test } from 'vitest';
import { caretRect, glyphRuns, hitTest } from '../src/index.js';
import { dejavu, fontsource } from './fonts.js';
import { set } from './set.js';

const paragraphs = udhrParagraphs('arb');
const fonts = {
  Amiri: await loadFont([fontsource('amiri', 'arabic'), fontsource('amiri', 'latin')], {
    size: 16,
  }),
  'DejaVu Sans': await loadFont(dejavu(), { size: 16 }),
};

describe.each(
  Object.keys(fonts).flatMap((name) => [
    [name, 'greedy'],
    [name, 'optimal'],
  ]),
)('in %s, fitted %s', (name, fit) => {
  const measurer = fonts[name];
  const layoutsWith = (kashida) =>
    paragraphs.map((text) => set(text, { measurer, width: 300, align: 'justify', fit, kashida }));
  const layouts = layoutsWith(true);

  test('spaces grow by at most half as much', () => {
    const space = measurer.measure(' ', 0, 1);
    const growth = (all) => {
      const lines = all.flatMap(({ lines }) => lines.slice(0, -1));
      const byLine = lines.map(({ runs }) =>
        Math.max(
          0,
          ...runs
            .filter((run) => run.kind === 'space' && run.start < run.end)
            .map(({ width }) => width - space),
        ),
      );
      return byLine.reduce((sum, each) => sum + each) / lines.length;
    };
    expect(growth(layouts)).toBeLessThanOrEqual(growth(layoutsWith(false)) / 2);
  });

  test('each line ends at the margin, and has the text as it was given', () => {
    layouts.forEach(({ lines }, index) => {
      for (const { runs, start, end } of lines.slice(0, -1)) {
        expect([runs[0].x, runs.at(-1).x + runs.at(-1).width]).toEqual([
          expect.closeTo(0, 6),
          expect.closeTo(300, 6),
        ]);
        const shown = runs
          .toSorted((one, other) => one.start - other.start)
          .map(({ text }) => text);
        expect(shown.join('')).toBe(paragraphs[index].slice(start, end));
      }
    });
  });

  test('a word has at most one, and tatweels cover all of it', () => {
    let count = 0;
    layouts.forEach((layout, index) => {
      for (const line of layout.lines) {
        const joins = line.runs.filter((run) => run.kind === 'space' && run.start === run.end);
        const words = joins.map(({ start }) =>
          paragraphs[index].slice(0, start).search(/[\p{L}\p{M}]*$/u),
        );
        expect(new Set(words).size).toBe(words.length);
        const glyphs = glyphRuns(layout, line).flatMap(({ face, ids, xs }) =>
          ids.map((id, at) => [xs[at], xs[at] + (face.advance(id) * 16) / face.unitsPerEm]),
        );
        for (const { x, width, start } of joins) {
          count++;
          for (let at = x + 0.05; at < x + width; at += 0.5)
            expect(glyphs.some(([left, right]) => left <= at && at <= right)).toBe(true);
          const rect = caretRect(layout, { offset: start });
          expect(hitTest(layout, rect).offset).toBe(start);
        }
      }
    });
    expect(count).toBeGreaterThan(200);
  });
});

test('nothing changes in Nastaliq, in Latin, or in ragged text', async () => {
  const nastaliq = await loadFont(fontsource('noto-nastaliq-urdu', 'arabic'));
  for (const [code, measurer, align] of [
    ['urd', nastaliq, 'justify'],
    ['eng', fonts['DejaVu Sans'], 'justify'],
    ['arb', fonts.Amiri, 'start'],
  ]) {
    const text = udhrParagraphs(code).slice(0, 6).join('\n');
    const options = { measurer, width: 300, align, fit: 'optimal' };
    expect(set(text, { ...options, kashida: true })).toEqual(set(text, options));
  }
});
