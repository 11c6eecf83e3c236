// The table of pairs and the word cache change no result in any font that .ci/run installs.
import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expectExact } from '../samples.js';
import { debianFonts } from './debian-fonts.js';

/** These have the most rules, or the most readers, so they get more tries. */
const FAVOURITES = /(EBGaramond\d+|Amiri|LiberationSans|NotoSans(|Arabic|Devanagari|CJK))-Regular/;

test.each(debianFonts)('%s is shaped as by bare HarfBuzz', (file) => {
  const [rounds, count] = FAVOURITES.test(file) ? [12, 40] : [2, 16];
  return expectExact(file, readFileSync(file), rounds, count);
});
