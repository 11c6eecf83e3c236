import * as pretext from '@chenglou/pretext';
import { breakLines, countLines, prepareText } from '@layout/linebreak';
import { compare } from '../compare.js';
import type { Result } from '../job.js';
import { texts } from '../texts.js';
import { LINE_WIDTH, measurer, widthOf } from '../type-widths.js';

const FONT = '10px serif';

/** pretext measures through a canvas, so it gets one that calls the same function as we do. */
class MeasuringCanvas {
  getContext(): object {
    return { font: FONT, measureText: (text: string) => ({ width: widthOf(text) }) };
  }
}

/** Gives each call the next of the prepared texts, so that finding one costs next to nothing. */
function inTurn<Prepared>(
  prepared: Prepared[],
  count: (prepared: Prepared) => number,
): () => number {
  let index = 0;
  return () => count(prepared[index++ % prepared.length]);
}

export function* run(): Iterable<Result> {
  Object.assign(globalThis, { OffscreenCanvas: MeasuringCanvas });
  const paragraphs = texts.Latin();
  yield compare({
    job: 'prepare + greedy fit',
    input: 'Latin, width table',
    target: 4,
    paragraphs,
    ours: (text) =>
      breakLines(prepareText(text, { measurer }), { width: LINE_WIDTH }).reduce(
        (sum, line) => sum + line.width,
        0,
      ),
    peers: {
      pretext(text) {
        let sum = 0;
        pretext.walkLineRanges(
          pretext.prepare(text, FONT),
          LINE_WIDTH,
          (line) => (sum += line.width),
        );
        return sum;
      },
    },
  });
  yield compare({
    job: 'countLines',
    input: 'Latin, width table',
    target: 1,
    paragraphs,
    ours: inTurn(
      paragraphs.map((text) => prepareText(text, { measurer })),
      (prepared) => countLines(prepared, { width: LINE_WIDTH }),
    ),
    peers: {
      pretext: inTurn(
        paragraphs.map((text) => pretext.prepare(text, FONT)),
        (prepared) => pretext.layout(prepared, LINE_WIDTH, 1).lineCount,
      ),
    },
  });
}
