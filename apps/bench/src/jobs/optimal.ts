import { createRequire } from 'node:module';
import { breakLines, prepareText } from '@layout/linebreak';
import { compare } from '../compare.js';
import type { Result } from '../job.js';
import { texts } from '../texts.js';
import { LINE_WIDTH, measurer, widthOf } from '../type-widths.js';

// Its bundle has no named exports for `import` to find.
const tex = createRequire(import.meta.url)('tex-linebreak') as typeof import('tex-linebreak');

const LONG = 2000;

function ours(text: string): number {
  const prepared = prepareText(text, { measurer });
  const lines = breakLines(prepared, { width: LINE_WIDTH, fit: 'optimal', justify: true });
  return lines.reduce((sum, line) => sum + line.end, 0);
}

function peer(text: string): number {
  const breaks = tex.breakLines(tex.layoutItemsFromString(text, widthOf), LINE_WIDTH);
  return breaks.reduce((sum, index) => sum + index, 0);
}

export function* run(): Iterable<Result> {
  const common = { job: 'prepare + optimal fit', ours, peers: { 'tex-linebreak': peer } };
  const paragraphs = texts.Latin();
  yield compare({ ...common, input: 'Latin', target: 6, paragraphs });
  const whole = paragraphs.join(' ');
  const long = Array.from({ length: Math.floor(whole.length / LONG) }, (_, index) =>
    whole.slice(index * LONG, (index + 1) * LONG).trim(),
  );
  yield compare({ ...common, input: '2,000 characters', target: 20, paragraphs: long });
}
