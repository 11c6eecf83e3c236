import { udhrParagraphs } from '@layout/fixtures';
import { describe, expect, test } from 'vitest';
import { loadFont } from '../src/index.js';
import { dejavu, fontsource, interFile, symbolOtf, withoutTable } from './fonts.js';
import { glyphsOf, runsOf } from './runs.js';

const inter = (...subsets) => loadFont(subsets.map((subset) => interFile(subset, 400, 'normal')));
const emoji = fontsource('noto-color-emoji', 'emoji');

describe('canonically equal texts', () => {
  test.each([
    ['latin', 'vietnamese'],
    ['vietnamese', 'latin-ext', 'latin'],
  ])('look the same in subsets: %s, %s', async (...subsets) => {
    const font = await inter(...subsets);
    for (const text of udhrParagraphs('vie').slice(0, 12)) {
      const [composed, decomposed] = [text.normalize('NFC'), text.normalize('NFD')];
      expect(font.outline(decomposed)).toBe(font.outline(composed));
      expect(glyphsOf(font, decomposed).map(({ id }) => id)).not.toContain(0);
      expect(font.missing(decomposed)).toEqual([]);
    }
  });

  test.each(['latin', 'vietnamese'])(
    'are missing from %s just when they are drawn as boxes',
    async (subset) => {
      const font = await inter(subset);
      for (let code = 0x1e00; code < 0x1f00; code++) {
        const letter = String.fromCodePoint(code);
        const forms = [letter, letter.normalize('NFD')];
        const areBoxes = forms.map((text) => glyphsOf(font, text).some(({ id }) => id === 0));
        expect(areBoxes[1], letter).toBe(areBoxes[0]);
        expect(
          forms.map((text) => font.missing(text).length > 0),
          letter,
        ).toEqual(areBoxes);
      }
    },
  );

  test('report only the mark that is a box', async () => {
    expect((await inter('latin')).missing('e\u0302\u20d7')).toEqual(['\u20d7']);
  });
});

describe('characters that scripts share', async () => {
  const font = await loadFont([fontsource('noto-sans', 'latin'), dejavu('Sans')]);

  test.each([
    ['שלום עולם, מה נשמע?'],
    ['one ', 'שלום עולם', ', two'],
    ['שלום', ' 3.14 ', 'עולם'],
    ['שלום (עולם) “טוב”'],
    ['one (', 'שלום', ')'],
    ['one "', 'שלום', '"'],
    ['צה"ל'],
    ['при\u00adвет мир'],
  ])('stay between letters of one font: %s', (...runs) => {
    expect(runsOf(font, runs.join(''))).toEqual(runs);
  });

  test('see neighbours outside their span, but not in another paragraph', () => {
    const faceAt = (text) => glyphsOf(font, text, { start: 3, end: 4 })[0].face.name;
    expect(faceAt('אבג, דה')).toBe('DejaVuSans');
    expect(faceAt('אב\n,\nדה')).toBe('NotoSans-Regular');
  });
});

describe('emoji', () => {
  test.each([
    ['first', [emoji, dejavu('Sans')]],
    ['last', [dejavu('Sans'), emoji]],
  ])('have their default presentation with the colour font %s', async (_, list) => {
    const font = await loadFont(list);
    const colours = (text) => glyphsOf(font, text).map(({ face }) => face.hasColor);
    for (const text of ['😀', '⚡', '☝🏽', '1\ufe0f\u20e3', '🇫🇷'])
      expect(colours(text), text).toEqual([true]);
    for (const text of [...'1#*© ❤', '😀\ufe0e']) expect(colours(text), text).not.toContain(true);
    expect(colours('🦊\ufe0e')).not.toContain(false);
    expect(colours('😀 😀')).toEqual([true, false, true]);
  });
});

describe('fonts that lack something', () => {
  test('a hyphen is drawn with the hyphen-minus', async () => {
    const font = await loadFont([fontsource('arimo', 'latin'), dejavu('Sans')]);
    expect(font.shaping.shaper.faces[0].nominalGlyph(0x2010)).toBeUndefined();
    expect(font.outline('A\u2010V\u2011T')).toBe(font.outline('A-V-T'));
    expect((await loadFont(fontsource('arimo', 'latin'))).missing('\u2010\u2011')).toEqual([]);
  });

  test('a symbol-encoded font draws its letters', async () => {
    const font = await loadFont(symbolOtf());
    expect(glyphsOf(font, 'A\uf041B').map(({ id }) => id)).toEqual([1, 1, 0]);
    expect(font.missing('AB')).toEqual(['B']);
  });

  test('with no GPOS, the old table kerns and accents clear their letter', async () => {
    const font = await loadFont(withoutTable(dejavu('Sans'), 'GPOS'));
    expect(font.measure('AV')).toBeLessThan(font.measure('A') + font.measure('V'));
    const [{ face, id }, accent] = glyphsOf(font, 'Q\u0301');
    expect(face.bounds(accent.id).bottom + accent.yOffset).toBeGreaterThan(face.bounds(id).top);
  });
});
