import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mobyDickChapters } from '../books.js';
import { BIN, type CommandLine, cpuTimeOf, executeWithPeak } from '../commands.js';
import { quantile, summarize } from '../compare.js';
import type { Result } from '../job.js';
import { figure } from '../rows.js';

const MEMORY_TARGET_MB = 400;
const OUR_RUNS = 3;
const PEER = fileURLToPath(new URL('../peers/react-pdf.js', import.meta.url));
const SETTINGS =
  '--page a4 --size 12 --fit optimal --align justify --hyphenate en-us --language en'.split(' ');

/**
 * The same page, font and settings, with tags by default.
 * The book is read as plain text, so nothing in it is markup.
 */
const TYPST = `#set page(paper: "a4", margin: 72pt)
#set text(font: "DejaVu Sans", size: 12pt, lang: "en", hyphenate: true, top-edge: "ascender", bottom-edge: "descender")
#set par(justify: true, leading: 0pt, spacing: 0pt)
#for paragraph in read("book.txt").split("\\n") { par(paragraph) }`;

function* besideTypst(ours: CommandLine, folder: string, font: string): Iterable<Result> {
  if (spawnSync('typst', ['--version']).error) return console.error('left out: install typst');
  const [source, log] = ['book.typ', 'log'].map((name) => join(folder, name));
  writeFileSync(source, TYPST);
  const fonts = ['--ignore-system-fonts', '--font-path', dirname(font)];
  const times: number[][] = [[], []];
  for (let round = 0; round < OUR_RUNS; round++) {
    times[0].push(cpuTimeOf(ours, log));
    times[1].push(cpuTimeOf(['typst', 'compile', ...fonts, source], log));
  }
  const [own, peer] = times.map((each) => figure(quantile(each, 0.5) / 1000));
  yield {
    job: 'layout render to PDF',
    input: 'Moby-Dick, justified',
    peer: 'typst',
    target: 0.7,
    ...summarize(times[0], times[1]),
    note: `${own} s of CPU against ${peer}`,
  };
}

/** Whole processes, from a text file to a PDF. react-pdf is too slow to run more than once. */
export function* run(): Iterable<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'layout-bench-'));
  const [input, output, log] = ['book.txt', 'book.pdf', 'log'].map((name) => join(folder, name));
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  function measure(...args: string[]): {
    time: number;
    peak: number;
    pages: number;
    isTagged: boolean;
  } {
    const figures = executeWithPeak(args, log);
    const pdf = readFileSync(output, 'latin1');
    const pages = pdf.split('/Type /Page\n').length - 1;
    rmSync(output);
    return { ...figures, pages, isTagged: pdf.includes('/StructTreeRoot') };
  }

  try {
    const chapters = mobyDickChapters().map((paragraphs) => paragraphs.join('\n').trim());
    writeFileSync(input, chapters.join('\n\n'));
    const args = [BIN, 'render', input, '--font', font, ...SETTINGS, '-o', output];
    yield* besideTypst([process.execPath, ...args], folder, font);
    const ours = Array.from({ length: OUR_RUNS }, () => measure(...args));
    if (!ours[0].isTagged) throw new Error('layout render wrote no tags');
    const peer = measure(PEER, input, font, output);
    const times = ours.map(({ time }) => time);
    const [fastest, median, slowest] = [0, 0.5, 1].map((share) => quantile(times, share));
    const peak = Math.max(...ours.map((each) => each.peak));
    yield {
      job: 'layout render to PDF',
      input: 'Moby-Dick, justified',
      peer: '@react-pdf/renderer',
      target: 5,
      ratio: peer.time / median,
      amounts: [median, peer.time],
      spread: [peer.time / slowest, peer.time / fastest],
      note:
        `${ours[0].pages} tagged pages in ${figure(median / 1000)} s against ${peer.pages} in ${figure(peer.time / 1000)} s; ` +
        `peak memory ${peak} MB against ${peer.peak}, ${peak < MEMORY_TARGET_MB ? 'under' : 'MISSES'} ${MEMORY_TARGET_MB}`,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
