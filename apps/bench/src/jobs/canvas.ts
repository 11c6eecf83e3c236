// Moby-Dick measured by a real canvas, beside pretext on the same canvas.
import * as pretext from '@chenglou/pretext';
import { loadFont } from '@layout/font';
import {
  canvasMeasurer,
  layoutParagraph,
  measureParagraph,
  prepareParagraph,
} from '@layout/paragraph';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { hasFonts, mobyDick, readFont, SIZE, WIDTH } from '../books.js';
import { quantile, summarize, timePass } from '../compare.js';
import type { Result } from '../job.js';
import { figure } from '../rows.js';

const FONT = `${SIZE}px Measured`;
const LINE_HEIGHT = 22;

/** Times both sides in turns. */
function inTurns(
  rounds: number,
  ours: (round: number) => number,
  peer: (round: number) => number,
): Pick<Result, 'peer' | 'ratio' | 'spread' | 'note'> {
  const times: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    [ours, peer].forEach((side, index) => times[index].push(timePass(() => side(round), [''], 0)));
  }
  const [own, theirs] = times.map((each) => figure(quantile(each, 0.5)));
  return { peer: 'pretext', ...summarize(times[0], times[1]), note: `${own} ms against ${theirs}` };
}

function total<Item>(items: Item[], heightOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + heightOf(item), 0);
}

export async function* run(): AsyncIterable<Result> {
  if (!hasFonts()) return;
  GlobalFonts.register(readFont('Noto Sans'), 'Measured');
  Object.assign(globalThis, {
    OffscreenCanvas: function OffscreenCanvas() {
      return createCanvas(1, 1);
    },
  });
  const paragraphs = mobyDick();
  yield {
    job: 'prepare + lay out',
    input: 'Moby-Dick, canvasMeasurer',
    target: 1,
    ...inTurns(
      3,
      () => {
        const measurer = canvasMeasurer(createCanvas(1, 1).getContext('2d'), FONT);
        const options = { width: WIDTH, lineHeight: LINE_HEIGHT };
        return total(
          paragraphs,
          (text) => layoutParagraph(prepareParagraph(text, { measurer }), options).height,
        );
      },
      () => {
        pretext.clearCache();
        return total(
          paragraphs,
          (text) =>
            pretext.layoutWithLines(pretext.prepareWithSegments(text, FONT), WIDTH, LINE_HEIGHT)
              .height,
        );
      },
    ),
  };

  const measurer = await loadFont(readFont('Noto Sans'), { size: SIZE });
  const prepared = paragraphs.map((text) => prepareParagraph(text, { measurer }));
  const theirs = paragraphs.map((text) => pretext.prepare(text, FONT));
  const widthIn = (round: number): number => 300 + 3 * round;
  yield {
    job: 'heights at a new width',
    input: 'Moby-Dick, Noto Sans',
    target: 0.6,
    ...inTurns(
      101,
      (round) => {
        const options = { width: widthIn(round), lineHeight: LINE_HEIGHT };
        return total(prepared, (each) => measureParagraph(each, options).height);
      },
      (round) => total(theirs, (each) => pretext.layout(each, widthIn(round), LINE_HEIGHT).height),
    ),
  };
}
