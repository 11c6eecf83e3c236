// The whole job with real fonts: shaping, breaking and placing lines, from cold.
import { udhrParagraphs } from '@layout/fixtures';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type FontName, hasFonts, mobyDick, readFont } from '../books.js';
import { quantile, summarize, timePass } from '../compare.js';
import type { Result } from '../job.js';
import { figure } from '../rows.js';
import { bareHarfBuzz, ours, skia } from '../typesetters.js';

/** A short text takes milliseconds, and needs more rounds for a steady figure. */
const roundsFor = (paragraphs: string[]): number => (paragraphs.length > 1000 ? 5 : 21);

const ROWS: [input: string, font: FontName, read: () => string[], target: number][] = [
  ['Moby-Dick', 'Noto Sans', mobyDick, 4],
  ['Moby-Dick', 'Liberation Sans', mobyDick, 4],
  ['Moby-Dick', 'EB Garamond', mobyDick, 4],
  ['udhr in Persian', 'Noto Sans Arabic', () => udhrParagraphs('pes_1'), 3],
  ['udhr in Marathi', 'Noto Sans Devanagari', () => udhrParagraphs('mar'), 1.7],
  ['udhr in Chinese', 'Noto Sans CJK', () => udhrParagraphs('cmn_hans'), 8],
];

function megabytesOf(name: string): number {
  const program = fileURLToPath(new URL('../book-memory.js', import.meta.url));
  const printed = execFileSync(process.execPath, ['--expose-gc', program, name], {
    encoding: 'utf8',
  });
  return parseInt(printed) / 2 ** 20;
}

export async function* run(): AsyncIterable<Result> {
  if (!hasFonts()) return;
  for (const [input, font, read, target] of ROWS) {
    const paragraphs = read();
    const bytes = readFont(font);
    const times: number[][] = [[], [], []];
    for (let round = 0; round < roundsFor(paragraphs); round++) {
      for (const [index, create] of [ours, skia, bareHarfBuzz].entries()) {
        const typesetter = await create(bytes);
        times[index].push(timePass(typesetter.set, paragraphs, 0));
        typesetter.dispose?.();
      }
    }
    const [own, peer, limit] = times.map((each) => figure(quantile(each, 0.5)));
    yield {
      job: 'prepare + lay out',
      input: `${input}, ${font}`,
      peer: 'CanvasKit',
      target,
      ...summarize(times[0], times[1]),
      note: `${own} ms against ${peer}; bare HarfBuzz ${limit}`,
    };
  }

  const [own, peer] = ['ours', 'skia'].map(megabytesOf);
  const ratio = peer / own;
  yield {
    job: 'memory when prepared',
    input: 'Moby-Dick, Noto Sans',
    peer: 'CanvasKit',
    target: 2,
    ratio,
    amounts: [own, peer],
    spread: [ratio, ratio],
    note: `${figure(own)} MB against ${figure(peer)}`,
  };
}
