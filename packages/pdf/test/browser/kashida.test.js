// A word that has grown at a join is in as many pieces of ink as it was before.
import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '@layout/font';
import { drawToCanvas } from '@layout/paragraph';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { DEJAVU, set } from '../write-pdf.js';
import { amiri, noto } from './debian.js';

const [WIDTH, HEIGHT, SIZE] = [400, 110, 60];

/** How many columns of pixels, between the first ink and the last, have none. */
function blankColumns(layout) {
  const context = createCanvas(WIDTH + 60, HEIGHT).getContext('2d');
  drawToCanvas(context, layout, { x: 30 });
  const { data } = context.getImageData(0, 0, WIDTH + 60, HEIGHT);
  const inked = new Set();
  for (let at = 3; at < data.length; at += 4)
    if (data[at] > 200) inked.add((at >> 2) % (WIDTH + 60));
  return Math.max(...inked) - Math.min(...inked) + 1 - inked.size;
}

/** Words whose letters all join, so that their ink is unbroken. */
const words = [...new Set(udhrParagraphs('arb').join(' ').split(' '))].filter((word) =>
  /^[بت-خس-غف-هي]{2,}[ابت-خدذرزس-غف-وية]$/.test(word),
);

test.each([
  ['Amiri', amiri('-Regular')],
  ['Noto Naskh', noto('NaskhArabic')],
  ['Noto Sans', noto('SansArabic')],
  ['Noto Kufi', noto('KufiArabic')],
  ['DejaVu Sans', DEJAVU],
])('no join has a gap in %s', async (_, file) => {
  const measurer = await loadFont(file, { size: SIZE });
  let grown = 0;
  for (const word of words) {
    const plain = set(word, measurer, { width: Infinity, lineHeight: HEIGHT });
    for (const extra of [3, 25, 55]) {
      const options = { width: plain.width + extra, lineHeight: HEIGHT, alignLast: 'justify' };
      const layout = set(word, measurer, { ...options, kashida: true });
      if (layout.lines[0].width > plain.width + 1) grown++;
      expect(blankColumns(layout), `${word} with ${extra} px`).toBeLessThanOrEqual(
        blankColumns(plain),
      );
    }
  }
  expect(grown).toBeGreaterThan(words.length);
});
