import { describe, expect, test } from 'vitest';
import { axesFor, matchStyle } from '../src/families.js';
import { loadFont } from '../src/index.js';
import { dejavu, fontsource, inter, interFile, opticalInter } from './fonts.js';
import { glyphsOf, runsOf } from './runs.js';

const faceOf = (font, text = 'a') => glyphsOf(font, text)[0].face;
const file = (weight, rest) => ({
  description: {
    family: 'One',
    weight: { min: weight, max: weight },
    width: { min: 100, max: 100 },
    italic: false,
    axes: {},
    ...rest,
  },
});

describe('matching', () => {
  test.each([
    [400, [400, 500, 300, 100, 600, 900]],
    [450, [500, 400, 300, 100, 600, 900]],
    [500, [500, 400, 300, 100, 600, 900]],
    [350, [300, 100, 400, 500, 600, 900]],
    [700, [900, 600, 500, 400, 300, 100]],
  ])('weight %d tries %j', (weight, order) => {
    const files = [100, 300, 400, 500, 600, 900].map((each) => file(each));
    expect(
      matchStyle(files, { weight, italic: false }).map((each) => each.description.weight.min),
    ).toEqual(order);
  });

  test('width counts before slant, and slant before weight', async () => {
    const font = await loadFont(
      ['SansCondensed-BoldOblique', 'Sans-Bold', 'Sans-Oblique'].map(dejavu),
    );
    expect(faceOf(font).name).toBe('DejaVuSansCondensed-BoldOblique');
    expect(faceOf(font.with({ weight: 700, italic: true })).name).toBe('DejaVuSans-Oblique');
    expect(faceOf(font.with({ weight: 400 })).name).toBe('DejaVuSans-Bold');
  });

  test('fallback families follow, and what is not named stays', async () => {
    const font = await loadFont(
      ['Serif', 'Sans', 'Sans-Bold', 'Serif-Bold', 'Serif-BoldItalic'].map(dejavu),
      { weight: 700 },
    );
    expect([faceOf(font).name, faceOf(font, 'ש').name]).toEqual([
      'DejaVuSerif-Bold',
      'DejaVuSans-Bold',
    ]);
    expect(faceOf(font.with({ italic: true }).withSize(9)).name).toBe('DejaVuSerif-BoldItalic');
  });

  test('a file of another weight comes before a box', async () => {
    const files = [interFile('greek', 400, 'normal'), interFile('latin', 700, 'normal')];
    expect((await loadFont(files, { weight: 700 })).missing('aλ')).toEqual([]);
  });

  test('a letter that several subsets have is kerned with its Latin neighbours', async () => {
    const font = await loadFont(
      ['cyrillic', 'vietnamese', 'latin'].map((each) => interFile(each, 400, 'normal')),
    );
    expect(runsOf(font, 'AVATAR To')).toEqual(['AVATAR To']);
  });

  test('refuses what is no weight or slant', async () => {
    const font = await loadFont(dejavu('Sans'));
    for (const options of [{ weight: 0 }, { weight: '700' }, { weight: NaN }, { italic: 'yes' }]) {
      expect(() => font.with(options)).toThrow(
        expect.objectContaining({ code: 'INVALID_ARGUMENT' }),
      );
    }
  });
});

describe('axes', () => {
  test('wght follows the weight, unless variations name it', async () => {
    const font = await loadFont(inter(), { weight: 650 });
    expect(faceOf(font).variations).toEqual({ wght: 650 });
    expect(faceOf(font.with({ variations: { wght: 200 } })).variations).toEqual({ wght: 200 });
  });

  test('italics come from ital, or else from slnt', () => {
    const [ital, slnt] = [
      { min: 0, max: 1 },
      { min: -10, max: 0 },
    ];
    const valuesFor = (axes, italic) =>
      axesFor({ weight: 400, italic }, file(400, { axes }).description);
    expect(valuesFor({ ital, slnt }, true)).toEqual({ wght: 400, wdth: 100, ital: 1 });
    expect(valuesFor({ slnt }, true)).toMatchObject({ slnt: -14 });
    expect(valuesFor({ ital, slnt }, false)).toMatchObject({ ital: 0, slnt: 0 });
  });

  test('opsz follows the size, unless variations name it', async () => {
    const font = await loadFont(opticalInter());
    const sizes = [10, 20, 48].map((size) => faceOf(font.withSize(size)).variations.opsz);
    expect(sizes).toEqual([14, 20, 32]);
    expect(faceOf(font.with({ variations: { opsz: 14 } }).withSize(48)).variations.opsz).toBe(14);
  });
});

test('with no italic file the upright is slanted, but never emboldened, and emoji stay', async () => {
  const font = await loadFont([dejavu('Sans'), fontsource('noto-color-emoji', 'emoji')]);
  expect(font.with({ weight: 900 }).outline('l')).toBe(font.outline('l'));
  const italic = font.with({ italic: true });
  const [{ face, id }] = glyphsOf(italic, 'l');
  const { right, top } = faceOf(font).bounds(id);
  expect(face.bounds(id).right).toBe(right + top / 4);
  expect(Math.max(...face.outline(id).map(({ values: [x = 0] }) => x))).toBe(right + top / 4);
  expect(italic.measure('AVl')).toBe(font.measure('AVl'));
  expect(faceOf(italic, '😀').skew).toBe(0);
});

test('settings that shape alike share a shaper', async () => {
  const font = await loadFont(opticalInter());
  const shaperOf = (options) => font.with(options).shaping.shaper;
  expect(shaperOf({ weight: 700, size: 40 })).toBe(
    shaperOf({ weight: 700, italic: false, size: 50 }),
  );
  expect(shaperOf({ weight: 700, size: 20 })).not.toBe(shaperOf({ weight: 700, size: 21 }));
});
