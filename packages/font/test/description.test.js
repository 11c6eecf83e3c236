import { expect, test } from 'vitest';
import { describeFont } from '../src/description.js';
import { loadFont } from '../src/index.js';
import { dejavu, inter, interFile, triangleOtf } from './fonts.js';

const tablesOf = async (source) => (await loadFont(source)).shaping.shaper.faces[0].tables;

test.each([
  ['DejaVu Sans', 400, 400, 100, false, dejavu('Sans')],
  ['DejaVu Sans', 700, 700, 87.5, true, dejavu('SansCondensed-BoldOblique')],
  ['DejaVu Sans', 200, 200, 100, false, dejavu('Sans-ExtraLight')],
  ['Inter', 100, 900, 100, false, inter()],
  ['Inter', 100, 100, 100, false, interFile('latin', 100, 'normal')],
  ['Inter', 200, 200, 100, false, interFile('latin', 200, 'normal')],
  ['Inter', 600, 600, 100, true, interFile('greek', 600, 'italic')],
  ['', 400, 400, 100, false, triangleOtf()],
])('%s from %d to %d, %d% wide, italic: %s', async (family, min, max, width, italic, source) => {
  expect(describeFont(await tablesOf(source))).toMatchObject({
    family,
    weight: { min, max },
    width: { min: width },
    italic,
  });
});

test('tables that are cut short still give a description', async () => {
  const tables = [...(await tablesOf(inter()))];
  for (let length = 0; length < 300; length++) {
    const cut = new Map(tables.map(([tag, table]) => [tag, table.subarray(0, length)]));
    expect(describeFont(cut).weight.min).toBeGreaterThan(0);
  }
});
