// The table of pairs and the word cache change no result in any font that .ci/run installs.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { expectExact } from '../samples.js';

const ROOT = '/usr/share/fonts';
const FOLDERS = [
  'opentype/ebgaramond',
  'opentype/fonts-hosny-amiri',
  'opentype/noto',
  'truetype/liberation',
  'truetype/noto',
];
/** These have the most rules, or the most readers, so they get more tries. */
const FAVOURITES = /(EBGaramond\d+|Amiri|LiberationSans|NotoSans(|Arabic|Devanagari|CJK))-Regular/;

const files = FOLDERS.flatMap((folder) =>
  readdirSync(join(ROOT, folder)).map((name) => join(folder, name)),
).filter((file) => /\.(ttf|otf|ttc)$/.test(file));

test.each(files)('%s is shaped as by bare HarfBuzz', (file) => {
  const [rounds, count] = FAVOURITES.test(file) ? [12, 40] : [2, 16];
  return expectExact(file, readFileSync(join(ROOT, file)), rounds, count);
});
