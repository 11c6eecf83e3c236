// PDF.js reads the files back. It ignores ActualText, so this tests ToUnicode by itself.
import { loadFont } from '@layout/font';
import { glyphRuns, paginate } from '@layout/paragraph';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import PDFDocument from 'pdfkit';
import { describe, expect, test } from 'vitest';
import { drawToPdf } from '../dist/index.js';
import { AMIRI, COLR_EMOJI, DEJAVU, INTER, set, writePdf } from './write-pdf.js';

const font = await loadFont(DEJAVU, { size: 12 });

const pdfOf = (layout, options) =>
  writePdf((document) => drawToPdf(document, layout, options), { compress: false });

async function readPages(bytes, password) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), password, verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const text = items.map(({ str, hasEOL }) => str + (hasEOL ? '\n' : '')).join('');
    pages.push({ items, text, links: await page.getAnnotations() });
  }
  await pdf.destroy();
  return pages;
}

const textOf = async (bytes) => (await readPages(bytes)).map(({ text }) => text).join('\f');
const count = (bytes, pattern) => bytes.toString('latin1').match(pattern)?.length ?? 0;
const actualTexts = (bytes) =>
  Array.from(bytes.toString('latin1').matchAll(/ActualText<(?:feff)?(\w*)>/g), ([, hex]) =>
    Buffer.from(hex, 'hex').swap16().toString('utf16le'),
  );

describe('text', () => {
  test.each([
    ['ligatures', 'An efficient office', [DEJAVU]],
    ['operators', ') Tj ET Q <00> \\ % endstream', [DEJAVU]],
    ['Hebrew', 'שלום עולם', [DEJAVU]],
    ['lam-alef', 'السلام للعالم', [DEJAVU]],
    ['a web font', 'مرحبا', [AMIRI]],
    ['colour emoji in a fallback', 'Go🎉👍🏽', [INTER, COLR_EMOJI]],
  ])('reads as its source: %s', async (_, text, files) => {
    expect(await textOf(await pdfOf(set(text, await loadFont(files)), { y: 50 }))).toBe(text);
  });

  test('is where the layout has it', async () => {
    const layout = set('one two three', font, { width: 55, align: 'right' });
    const [{ items }] = await readPages(await pdfOf(layout, { x: 30, y: 100 }));
    const shown = items.filter(({ str }) => str);
    expect(shown).toHaveLength(2);
    layout.lines.forEach(({ x, baseline, width }, index) => {
      expect(shown[index].transform[4]).toBeCloseTo(30 + x, 2);
      expect(shown[index].transform[5]).toBeCloseTo(792 - 100 - baseline, 2);
      expect(shown[index].width).toBeCloseTo(width, 1);
    });
  });

  test('a hyphenated word is whole on its first line, without the hyphen', async () => {
    const layout = set('a\u00adbbb\u00adccc d', font, { width: 28 });
    expect(layout.lines.map(({ hyphenated }) => hyphenated)).toEqual([true, true, false, false]);
    expect(actualTexts(await pdfOf(layout))).toEqual(['bbbccc', ' ', ' ', ' ']);
  });

  test('a glyph that stands for two texts gives each of them', async () => {
    const bytes = await pdfOf(set('א(ב\na (b) c', font), { y: 50 });
    expect((await textOf(bytes)).split('\n')[1]).toBe('a (b) c');
    expect([actualTexts(bytes), count(bytes, /\/Type0/g)]).toEqual([[], 1]);
  });

  test('missing characters are read, and their box is not glyph 0', async () => {
    const bytes = await pdfOf(set('a漢字', font), { y: 50 });
    expect(await textOf(bytes)).toBe('a漢字');
    expect(bytes.toString('latin1')).not.toMatch(/<0000> <(?!ffff)/);
  });

  test('spaces are read as spaces after a tab, and bidi controls are not read', async () => {
    const bytes = await pdfOf(set('a\tb \u2066c\u2069 d', font));
    expect(actualTexts(bytes)).toEqual(['\t']);
    expect(await textOf(bytes)).toBe('a b c d');
  });

  test('an ellipsis is read, and what it hides is not', async () => {
    const layout = set('one two three', font, { width: 50, maxLines: 1, ellipsis: '>' });
    expect(await textOf(await pdfOf(layout))).toMatch(/^one.*>$/);
  });
});

describe('fonts', () => {
  test('all calls, pages, sizes and features share one small subset', async () => {
    const fonts = [font, font.with({ size: 20, features: { liga: 0 } }), await loadFont(DEJAVU)];
    const bytes = await writePdf(async (document) => {
      for (const [index, each] of fonts.entries()) {
        if (index > 0) document.addPage();
        await drawToPdf(document, set(`page ${index}`, each));
      }
    });
    expect(await textOf(bytes)).toBe('page 0\fpage 1\fpage 2');
    expect(count(bytes, /\/FontFile2/g)).toBe(1);
    expect(bytes.length).toBeLessThan(8000);
  });

  test('each instance of a variable font is embedded with its own widths, and no axes', async () => {
    const thin = await loadFont(INTER, { variations: { wght: 100 } });
    const black = thin.with({ variations: { wght: 900 } });
    const layout = set('mm', thin, { spans: [{ start: 1, end: 2, measurer: black }] });
    const bytes = await pdfOf(layout);
    expect([count(bytes, /\/FontFile2/g), count(bytes, /fvar|gvar/g)]).toEqual([2, 0]);
    expect(new Set(bytes.toString('latin1').match(/\/W \[.*/g)).size).toBe(2);
  });

  test.each([
    [47e6, '/FontFile2'],
    [70e6, '/Type3'],
  ])('a file of %i bytes is embedded as %s', async (size, kind) => {
    const file = Buffer.concat([DEJAVU, Buffer.alloc(size - DEJAVU.length, 1)]);
    const bytes = await pdfOf(set('large', await loadFont(file)));
    expect([await textOf(bytes), bytes.includes(kind)]).toEqual(['large', true]);
  });

  test('more colour glyphs than one Type 3 font holds', async () => {
    const all = Array.from({ length: 300 }, (_, index) => String.fromCodePoint(0x1f400 + index));
    const emoji = await loadFont(COLR_EMOJI);
    const text = all.filter((each) => emoji.missing(each).length === 0).join('');
    const layout = set(text, emoji);
    const ids = new Set(layout.lines.flatMap((line) => glyphRuns(layout, line)[0].ids));
    expect(ids.size).toBeGreaterThan(255);
    expect((await textOf(await pdfOf(layout))).replace(/\s/g, '')).toBe(text);
  });
});

describe('paint', () => {
  test.each([
    ['RebeccaPurple', /0\.4 0\.2 0\.6 rg \/LayoutAlpha255 gs/],
    ['#f008', /1 0 0 rg \/LayoutAlpha136 gs/],
    ['hsl(120 100% 50%)', /0 1 0 rg/],
    ['rgb(300, 0, 0)', /q 1 0 0 rg/],
    ['currentColor', /q 0 0 0 rg \/LayoutAlpha255 gs/],
    [' None', /LayoutAlpha0 gs/],
  ])('the colour %s', async (color, operators) => {
    const bytes = await pdfOf(set('a', font), { paint: () => ({ color }) });
    expect(bytes.toString('latin1')).toMatch(operators);
  });

  test.each(['background', 'underline', 'strike'])('a %s of none is transparent', async (band) => {
    const bytes = await pdfOf(set('a', font), { paint: () => ({ [band]: 'none' }) });
    expect(bytes.toString('latin1')).toMatch(/LayoutAlpha0 gs\n[\d. ]+ re f/);
  });

  test.each(['whte', 'fed', '#12345', 'rgb(1px 2 3)', 'var(--ink)', '1 0 0 rg Q Q'])(
    '%s is refused, and nothing is drawn',
    async (color) => {
      const layout = set('a b', font, { spans: [{ start: 2, end: 3, style: color }] });
      const bytes = await writePdf(async (document) => {
        for (const part of ['color', 'background', 'underline', 'strike']) {
          const paint = (style) => ({ [part]: style });
          await expect(drawToPdf(document, layout, { paint })).rejects.toMatchObject({
            code: 'INVALID_ARGUMENT',
            message: `"${color}" is not a CSS colour`,
          });
        }
      });
      expect(await textOf(bytes)).toBe('');
    },
  );

  test('links cover their text, and stay links', async () => {
    const urls = ['https://example.org/é) /S /JavaScript', 'javascript:alert(1)', '#notes'];
    const spans = urls.map((style, index) => ({ start: 2 * index, end: 2 * index + 1, style }));
    const layout = set('a b c', font, { spans });
    const [{ links }] = await readPages(
      await pdfOf(layout, { x: 10, paint: (link) => ({ link }) }),
    );
    expect(links.map(({ url, dest }) => url ?? dest)).toEqual([
      'https://example.org/%C3%A9)%20/S%20/JavaScript',
      'notes',
    ]);
    expect(links[0].rect[0]).toBe(10);
    expect(links[0].rect[2]).toBeCloseTo(10 + font.measure('a'));
  });
});

describe('the document', () => {
  test('keeps its own text, font, colour and position', async () => {
    const stateOf = ({ x, y, _font, _fontSize, _fillColor, _ctm }) => [
      x,
      y,
      _font.id,
      _fontSize,
      _fillColor,
      [..._ctm],
    ];
    const bytes = await writePdf(async (document) => {
      document.font(DEJAVU).fontSize(9).fillColor('blue').text('before');
      const state = stateOf(document);
      await drawToPdf(document, set('ours', font), { y: 200, paint: () => ({ color: '#f008' }) });
      expect(stateOf(document)).toEqual(state);
      document.text('after');
    });
    expect(await textOf(bytes)).toBe('before\nours\nafter');
  });

  test('may be encrypted, and need not wait for each call', async () => {
    const pages = paginate([{ layout: set('a\nb', font) }], { height: 20 });
    const bytes = await writePdf(
      (document) => {
        for (const { parts } of pages) {
          drawToPdf(document.addPage(), parts[0].block.layout, { lines: parts[0].lines });
        }
      },
      { autoFirstPage: false, userPassword: 'open', pdfVersion: '1.7' },
    );
    expect((await readPages(bytes, 'open')).map(({ text }) => text)).toEqual(['a', 'b']);
  });

  test('what cannot be drawn is refused, and leaves the page as it was', async () => {
    const layout = set('a', font);
    const ended = new PDFDocument();
    ended.end();
    await expect(drawToPdf({}, layout)).rejects.toThrow("PDFKit's PDFDocument");
    await expect(drawToPdf(ended, layout)).rejects.toThrow('has ended');
    await expect(drawToPdf(new PDFDocument({ autoFirstPage: false }), layout)).rejects.toThrow(
      'no page',
    );

    const spans = [{ start: 1, end: 2, measurer: { measure: () => 1 } }];
    const bytes = await writePdf((document) =>
      expect(drawToPdf(document, set('ab', font, { spans }))).rejects.toThrow('loadFont'),
    );
    expect(await textOf(bytes)).toBe('');
  });
});
