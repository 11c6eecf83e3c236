import type { Result } from './job.js';

/** A job that users choose a library by, and so a row of the manual. */
export interface Leading {
  label: string;
  /** The module in `jobs/` that measures it, and what picks its result there. */
  module: string;
  match: Partial<Pick<Result, 'job' | 'input' | 'peer'>>;
  unit: 'ms' | 's' | 'MB';
}

const layOut = (label: string, input: string, module = 'fonts'): Leading => ({
  label,
  module,
  match: { job: 'prepare + lay out', input },
  unit: 'ms',
});

// prettier-ignore
export const LEADING: readonly Leading[] = [
  layOut('Lay out Moby-Dick in Noto Sans', 'Moby-Dick, Noto Sans'),
  layOut('The same in Liberation Sans', 'Moby-Dick, Liberation Sans'),
  layOut('The same in EB Garamond', 'Moby-Dick, EB Garamond'),
  layOut('Lay out the Declaration in Persian', 'udhr in Persian, Noto Sans Arabic'),
  layOut('The same in Marathi', 'udhr in Marathi, Noto Sans Devanagari'),
  layOut('The same in Chinese', 'udhr in Chinese, Noto Sans CJK'),
  { label: 'Keep Moby-Dick in memory', module: 'fonts', match: { job: 'memory when prepared' }, unit: 'MB' },
  layOut("Lay out Moby-Dick in a canvas's own font", 'Moby-Dick, canvasMeasurer', 'canvas'),
  { label: 'Find its height at a new width', module: 'canvas', match: { job: 'heights at a new width' }, unit: 'ms' },
  { label: 'Type a key in it', module: 'editing', match: { peer: 'ours, all of it again' }, unit: 'ms' },
  { label: 'Set it as a tagged PDF', module: 'pdf', match: { peer: '@react-pdf/renderer' }, unit: 's' },
  { label: 'The same, in CPU time', module: 'pdf', match: { peer: 'typst' }, unit: 's' },
  { label: 'Draw a headline as SVG, in CPU time', module: 'headlines', match: { job: 'headline to SVG' }, unit: 'ms' },
  { label: 'Wrap a million coloured characters', module: 'wrap', match: { input: 'coloured' }, unit: 'ms' },
  { label: 'Wrap a file of 50 MB', module: 'cli', match: { peer: 'GNU fmt' }, unit: 's' },
  { label: 'Normalize a corpus of 1 GB', module: 'corpus', match: { job: 'layout normalize --out' }, unit: 's' },
];
