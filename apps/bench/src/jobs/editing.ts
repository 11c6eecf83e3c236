// A keystroke in the middle of a book, and the lines of the screen around it.
import { loadFont } from '@layout/font';
import { caretRect, createDocument, layoutParagraph, prepareParagraph } from '@layout/paragraph';
import type { StyledSpan } from '@layout/paragraph';
import { hasFonts, mobyDick, readFont, SIZE, WIDTH } from '../books.js';
import { quantile, summarize, timePass } from '../compare.js';
import type { Contender, Result } from '../job.js';
import { figure } from '../rows.js';

const ROUNDS = 5;
const SCREEN = 900;
const TYPED = [...'the quick brown whale '];

export async function* run(): AsyncIterable<Result> {
  if (!hasFonts()) return;
  const options = { measurer: await loadFont(readFont('Noto Sans'), { size: SIZE }), width: WIDTH };
  const paragraphs = mobyDick();
  const book = paragraphs.join('\n');
  const tenth = book.slice(0, book.indexOf('\n', book.length / 10));

  /** Edits on at twenty places in the first tenth, so that all documents get the same edits. */
  function typist(text: string, spans: StyledSpan[] = [], formats = false): Contender {
    const document = createDocument(text, { ...options, spans });
    let keys = 0;
    return (key) => {
      const place = Math.floor(keys / TYPED.length) % 20;
      const offset = Math.floor((place * tenth.length) / 20) + (keys++ % TYPED.length);
      if (formats) document.format({ start: offset, end: offset + 5 }, { style: key });
      else document.replace({ start: offset, end: offset }, key);
      const { y } = caretRect(document, { offset: offset + 1, affinity: 'downstream' });
      return document.linesBetween(y - SCREEN / 2, y + SCREEN / 2).length;
    };
  }

  const keys = Array<string[]>(20).fill(TYPED).flat();
  const manySpans = Array.from({ length: 100_000 }, (_, at) => ({
    start: 11 * at,
    end: 11 * at + 5,
    style: at,
  }));
  const typists = [typist(book), typist(tenth), typist(book, [], true), typist(book, manySpans)];
  const [inBook, inTenth, formatting, withSpans, whole]: number[][] = [[], [], [], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    [inBook, inTenth, formatting, withSpans].forEach((times, index) =>
      times.push(timePass(typists[index], keys, 0) / keys.length),
    );
    whole.push(
      timePass(
        (text) => layoutParagraph(prepareParagraph(text, options), options).height,
        [book],
        0,
      ),
    );
  }
  const row = (peer: string, times: number[], target: number): Result => ({
    job: 'keystroke + screen',
    input: 'Moby-Dick, Noto Sans',
    peer,
    target,
    ...summarize(inBook, times),
    note: `${figure(quantile(inBook, 0.5))} ms against ${figure(quantile(times, 0.5))}`,
  });
  yield row('ours, in a tenth of it', inTenth, 1 / 3);
  yield row('ours, all of it again', whole, 100);
  const besideKeystroke = (job: string, input: string, times: number[]): Result => ({
    job,
    input,
    peer: 'ours, a plain keystroke',
    ...summarize(times, inBook),
    note: `${figure(quantile(times, 0.5))} ms against ${figure(quantile(inBook, 0.5))}`,
  });
  yield besideKeystroke('format + screen', 'Moby-Dick, Noto Sans', formatting);
  yield besideKeystroke('keystroke + screen', 'Moby-Dick, 100,000 spans', withSpans);
}
