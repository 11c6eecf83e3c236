import { resolveBidi, visualRuns } from '@layout/bidi';
import type { BidiCase } from '@layout/fixtures';

/** Whether the public API gives a case's paragraph level, its levels and its order. */
export function passesBidiCase(testCase: BidiCase): boolean {
  const { characters, direction, paragraphLevel, levels, order } = testCase;
  const text = characters.join('');
  const bidi = resolveBidi(text, { direction });
  if (paragraphLevel !== undefined && bidi.paragraphs[0].level !== paragraphLevel) return false;

  // The files count in code points, and leave out the characters that X9 removes.
  const characterAt = characters.flatMap((character, index) =>
    character.length === 2 ? [index, index] : [index],
  );
  const shown: number[] = [];
  for (const { start, end, level } of visualRuns(bidi, { start: 0, end: text.length })) {
    const run = [...new Set(characterAt.slice(start, end))].filter((at) => levels[at] !== null);
    if (run.some((at) => levels[at] !== level)) return false;
    shown.push(...(level % 2 === 1 ? run.reverse() : run));
  }
  return shown.join() === order.join();
}
