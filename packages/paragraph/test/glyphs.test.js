import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { loadHyphenator } from '@layout/hyphenate';
import * as hb from 'harfbuzzjs';
import { describe, expect, test } from 'vitest';
import { caretRect, glyphRuns, layoutParagraph, prepareParagraph } from '../src/index.js';
import { dejavu, fontsource } from './fonts.js';
import { set } from './set.js';

const rounded = (values) => values.map((value) => Math.round(value * 1e4) + 0);

/** Each glyph of a line, as its number, place and source offset. */
const glyphsOf = (layout, line) =>
  glyphRuns(layout, line).flatMap(({ ids, xs, ys, clusters }) =>
    ids.map((id, at) => [id, ...rounded([xs[at] - line.x, ys[at] - line.baseline]), clusters[at]]),
  );

/** The same from HarfBuzz alone, for a span of a text. */
function bareShaper(font) {
  const [{ bytes, unitsPerEm }] = font.shaping.shaper.faces;
  const bare = new hb.Font(new hb.Face(new hb.Blob(bytes)));
  const buffer = new hb.Buffer();
  const scale = font.size / unitsPerEm;
  return (text, { start, end }, script) => {
    buffer.clearContents();
    buffer.addText(text, start, end - start);
    buffer.setScript(script);
    buffer.guessSegmentProperties();
    hb.shape(bare, buffer);
    const infos = buffer.getGlyphInfos();
    let x = 0;
    const glyphs = buffer.getGlyphPositions().map(({ xAdvance, xOffset, yOffset }, at) => {
      const place = rounded([((x += xAdvance) - xAdvance + xOffset) * scale, -yOffset * scale]);
      return [infos[at].codepoint, ...place, infos[at].cluster];
    });
    return { glyphs, width: x * scale };
  };
}

const sans = await loadFont(dejavu());
const arimo = await loadFont(fontsource('arimo', 'latin'), { size: 40 });

describe.each([
  ['noto-sans', 'latin', 'eng', 'Latn'],
  ['arimo', 'latin', 'fra', 'Latn'],
  ['noto-sans', 'cyrillic', 'rus', 'Cyrl'],
  ['noto-sans', 'greek', 'ell_monotonic', 'Grek'],
  ['amiri', 'arabic', 'arb', 'Arab'],
  ['noto-nastaliq-urdu', 'arabic', 'urd', 'Arab'],
  ['noto-sans-devanagari', 'devanagari', 'hin', 'Deva'],
])('%s, %s', async (name, subset, language, script) => {
  const measurer = await loadFont(fontsource(name, subset), { size: 16 });
  const bare = bareShaper(measurer);
  // Digits would be a bidi run of their own, and letters of other scripts another item.
  const foreign = new RegExp(`[\\p{N}\\p{Cf}]|(?!\\p{Script=${script}})\\p{L}`, 'gu');
  // Bare HarfBuzz would draw a box for a U+2010 that the font lacks.
  const paragraphs = udhrParagraphs(language).map((text) =>
    text.replace(foreign, '').replaceAll('\u2010', '-').replace(/\s+/g, ' ').trim(),
  );

  test("whole paragraphs have HarfBuzz's glyphs, with the cache cold and warm", () => {
    for (const text of [...paragraphs, ...paragraphs]) {
      const layout = set(text, { measurer });
      expect(glyphsOf(layout, layout.lines[0])).toEqual(bare(text, layout.lines[0], script).glyphs);
    }
  });

  test.each(['greedy', 'optimal'])(
    'each %s line is shaped and fitted as if it stood alone',
    (fit) => {
      for (const text of paragraphs.slice(0, 12)) {
        const prepared = prepareParagraph(text, { measurer });
        for (const width of [45, 130]) {
          const layout = layoutParagraph(prepared, { width, fit });
          for (const line of layout.lines) {
            const alone = bare(text, line, script);
            expect(glyphsOf(layout, line)).toEqual(alone.glyphs);
            expect(line.width).toBeCloseTo(alone.width, 6);
            expect(line.width).toBeLessThanOrEqual(width + 1e-6);
          }
        }
      }
    },
  );
});

test('a hyphen follows its letter, which is no longer kerned with the next', () => {
  const [line] = set('LAY\u00adAWAY', { measurer: arimo, width: 120 }).lines;
  expect(line.runs.at(-1)).toMatchObject({ kind: 'hyphen', x: expect.closeTo(72.6, 1) });
});

test.each(['سلام عليكم', 'office AVA'])('a style cuts the glyphs of %s, and moves none', (text) => {
  const plain = set(text, { measurer: sans });
  for (let start = 0; start < text.length; start++) {
    const layout = set(text, { measurer: sans, spans: [{ start, end: start + 1, style: 'red' }] });
    expect(glyphsOf(layout, layout.lines[0])).toEqual(glyphsOf(plain, plain.lines[0]));
    for (const { style, clusters } of glyphRuns(layout, 0)) {
      expect(clusters.filter((cluster) => (cluster === start) !== (style === 'red'))).toEqual([]);
    }
  }
});

test('glyphs follow justification, reordering and collapsed spaces', () => {
  const layout = set('ab   אב cd efghijkl', { measurer: sans, width: 110, align: 'justify' });
  const [line] = layout.lines;
  const glyphs = glyphRuns(layout, line).flatMap(({ xs, clusters }) =>
    xs.map((x, at) => [clusters[at], x]),
  );
  expect(glyphs.map(([cluster]) => cluster)).toEqual([0, 1, 2, 6, 5, 7, 8, 9]);
  expect(glyphs.at(-1)[1]).toBeCloseTo(110 - sans.measure('d'), 9);
});

test('a prepared paragraph lays out after its font is disposed of', () => {
  const font = arimo.withSize(40);
  const options = { width: 120, maxLines: 2, ellipsis: ' [more]' };
  const [kept, orphan] = [arimo, font].map((measurer) =>
    prepareParagraph('LAY\u00adAWAY to go', { measurer }),
  );
  font.dispose();
  const [expected, actual] = [kept, orphan].map((prepared) => {
    const layout = layoutParagraph(prepared, options);
    return layout.lines.map((line) => glyphsOf(layout, line));
  });
  expect(actual).toEqual(expected);
});

test('a huge box does not zero the widths of later paragraphs', () => {
  const spans = [{ start: 0, end: 1, box: { width: 1e300, height: 1 } }];
  expect(set('\ufffc\ntext', { measurer: sans, spans }).lines[1].width).toBe(sans.measure('text'));
});

test('a fallback font raises its line, unless a height is given', async () => {
  const nastaliq = fontsource('noto-nastaliq-urdu', 'arabic');
  const measurer = await loadFont([fontsource('noto-sans', 'latin'), nastaliq]);
  const heightOf = ({ metrics }) => expect.closeTo(metrics.ascent + metrics.descent, 9);
  const heights = (options) =>
    set('a\nb اردو', { measurer, ...options }).lines.map(({ height }) => height);
  expect(heights()).toEqual([heightOf(measurer), heightOf(await loadFont(nastaliq))]);
  expect(heights({ lineHeight: 20 })).toEqual([20, 20]);
});

test('an added hyphen or ellipsis is one that the fonts have', () => {
  const { shaper, size } = sans.shaping;
  const lacking = { shape: shaper.shape.bind(shaper), has: (text) => !'-…'.includes(text) };
  const measurer = { measure: () => 0, shaping: { shaper: lacking, size } };
  const { lines } = set('aaa\u00adbbb ccc', { measurer, width: 45, maxLines: 2 });
  expect(lines.map(({ runs }) => runs.at(-1))).toMatchObject([
    { text: '\u2010', width: sans.measure('\u2010') },
    { text: '...', width: sans.measure('...') },
  ]);
});

test.each([
  ['pl', 'słownik polsko-czeski', 140, ['słownik polsko-', '-czeski']],
  ['ca', 'una col·lecció', 75, ['una col-', 'lecció']],
  ['nl', 'de reünie', 55, ['de re-', 'unie']],
])(
  'a respelling in %s has its own glyphs, widths and carets',
  async (language, text, width, shown) => {
    const layout = set(text, { measurer: sans, width, hyphenator: await loadHyphenator(language) });
    const ids = (each, line) => glyphsOf(each, line).map(([id]) => id);
    expect(layout.lines.map(({ runs }) => runs.map((run) => run.text).join(''))).toEqual(shown);
    expect(layout.lines.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text);
    for (const [index, line] of layout.lines.entries()) {
      const plain = set(shown[index], { measurer: sans });
      expect(ids(layout, line)).toEqual(ids(plain, plain.lines[0]));
      expect(line.runs.reduce((sum, run) => sum + run.width, 0)).toBeCloseTo(line.width, 9);
      expect(caretRect(layout, { offset: line.start, affinity: 'downstream' })).toMatchObject({
        x: 0,
        y: line.y,
      });
      expect(caretRect(layout, { offset: line.end, affinity: 'upstream' }).x).toBeCloseTo(
        line.width,
        9,
      );
    }
  },
);
