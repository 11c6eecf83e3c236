// The table of pairs and the word cache never change a result.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'vitest';
import { expectBareResults, seeded } from './bare-harfbuzz.js';
import { ALPHABETS, randomFont, UPRIGHT_ALPHABETS } from './random-font.js';
import { expectExact } from './samples.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 300);

const FOLDERS = [
  ['dejavu-fonts-ttf/ttf', /\.ttf$/],
  ['@fontsource-variable/inter/files', /-standard-.*\.woff2$/],
  ['@fontsource/noto-color-emoji/files', /-emoji-emoji-.*\.woff2$/],
  ...['amiri', 'arimo', 'noto-nastaliq-urdu', 'noto-sans', 'noto-sans-devanagari'].map((name) => [
    `@fontsource/${name}/files`,
    /-400-normal\.woff2$/,
  ]),
];

describe.each(FOLDERS)('%s', (path, pattern) => {
  const folder = new URL(`../node_modules/${path}/`, import.meta.url);
  test.each(readdirSync(folder).filter((name) => pattern.test(name)))(
    '%s is shaped as by bare HarfBuzz',
    (name) => expectExact(name, readFileSync(new URL(name, folder)), RUNS / 100, 16),
  );
});

test.each([...ALPHABETS, ...UPRIGHT_ALPHABETS])(
  'fonts with random rules for%s are shaped as by bare HarfBuzz',
  async (all) => {
    const isVertical = UPRIGHT_ALPHABETS.includes(all);
    for (let run = 0; run < RUNS; run++) {
      const random = seeded(`${all} ${run}`);
      const { below, pick, times } = random;
      const texts = times(12, () => {
        const letters = times(2 + below(12), () => pick(all.slice(1, 9))).join('');
        const alphabet = pick([letters, `${letters.repeat(4)}${all}?`]);
        return times(1 + below(60), () => (below(5) ? pick(alphabet) : ' ')).join('');
      });
      const options = { features: { ss01: below(3) }, language: pick([undefined, 'tr']) };
      await expectBareResults(randomFont(random, all, isVertical), texts, {
        ...options,
        isVertical,
      });
    }
  },
);
