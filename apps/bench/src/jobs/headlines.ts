// Different headlines, each to an SVG, beside Takumi. That works in other threads, so CPU time counts.
import { loadFont } from '@layout/font';
import { layoutParagraph, prepareParagraph, toSvg } from '@layout/paragraph';
import { Renderer } from '@takumi-rs/core';
import { hasFonts, mobyDick, readFont } from '../books.js';
import { quantile, summarize, use } from '../compare.js';
import type { Result } from '../job.js';
import { figure } from '../rows.js';

/** The first few include the time that the JavaScript engine takes to compile. */
const ROUNDS = 15;
const COUNT = 600;
const LENGTH = 90;
const [SIZE, WIDTH, HEIGHT] = [48, 1000, 300];

type Draw = (text: string) => string | Promise<string>;

async function ours(bytes: Buffer): Promise<Draw> {
  const measurer = await loadFont(bytes, { size: SIZE });
  return (text) => toSvg(layoutParagraph(prepareParagraph(text, { measurer }), { width: WIDTH }));
}

async function takumi(bytes: Buffer): Promise<Draw> {
  const renderer = new Renderer();
  await renderer.registerFont({ name: 'Measured', data: bytes });
  const style = { fontFamily: 'Measured', fontSize: SIZE, width: WIDTH };
  return (text) =>
    renderer.renderSvg({ type: 'text', text, style }, { width: WIDTH, height: HEIGHT });
}

/** Milliseconds of CPU for each headline. */
async function time(draw: Draw, headlines: string[]): Promise<number> {
  const started = process.cpuUsage();
  let used = 0;
  for (const headline of headlines) used += use(await draw(headline));
  const { user, system } = process.cpuUsage(started);
  if (used < 1000 * headlines.length) throw new Error('the pictures have no glyphs');
  return (user + system) / 1000 / headlines.length;
}

export async function* run(): AsyncIterable<Result> {
  if (!hasFonts()) return;
  const long = mobyDick().filter((text) => text.length >= LENGTH);
  const headlines = long.slice(0, COUNT).map((text) => text.slice(0, LENGTH));
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, create] of [ours, takumi].entries()) {
      times[index].push(await time(await create(readFont('Noto Sans')), headlines));
    }
  }
  const [own, peer] = times.map((each) => figure(quantile(each, 0.5)));
  yield {
    job: 'headline to SVG',
    input: '600 headlines, Noto Sans',
    peer: 'Takumi',
    target: 2,
    ...summarize(times[0], times[1]),
    note: `${own} ms of CPU for each against ${peer}; in the first round ${figure(times[0][0])} against ${figure(times[1][0])}`,
  };
}
