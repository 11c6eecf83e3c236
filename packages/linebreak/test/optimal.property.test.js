import fc from 'fast-check';
import { expect, test } from 'vitest';
import { breakLines, prepareText } from '../src/index.js';
import { unevenMeasurer } from './samples.js';

const measure = (text) => unevenMeasurer.measure(text, 0, text.length);

/** Syllables of up to 8 units, each followed by a space or a soft hyphen. */
const paragraph = fc
  .array(
    fc.tuple(
      fc.string({ unit: fc.constantFrom(...'abcdefg'), minLength: 1, maxLength: 4 }),
      fc.constantFrom(' ', ' ', '\u00ad'),
    ),
    { minLength: 1, maxLength: 11, size: 'max' },
  )
  .map((parts) => parts.flat().join('').slice(0, -1));
const widths = fc.array(fc.integer({ min: 10, max: 30 }), { minLength: 1, maxLength: 4 });

/** What the costs need to know of each line, worked out from the text alone. */
function describeLines(text, starts, widths) {
  return starts.map((start, index) => {
    const source = text.slice(start, starts[index + 1]);
    const shown = source
      .replace(/\u00ad$/, '-')
      .replaceAll('\u00ad', '')
      .trimEnd();
    const room = widths[Math.min(index, widths.length - 1)];
    const gap = room - measure(shown);
    return {
      room,
      gap: Math.abs(gap) < 1e-9 ? 0 : gap,
      spaces: measure(shown.replace(/\S/g, '')),
      hyphenated: shown.endsWith('-'),
      isLast: index === starts.length - 1,
    };
  });
}

function squares({ gap, hyphenated }) {
  return gap < 0 ? Infinity : gap ** 2 + (hyphenated ? 25 * measure('-') ** 2 : 0);
}

function demerits(lines) {
  let total = 0;
  let previous = { fitness: 1, hyphenated: false };
  for (const { gap, room, spaces, hyphenated, isLast } of lines) {
    if (gap < -spaces / 3 - 1e-9) return Infinity;
    const ratio = gap === 0 || (isLast && gap > 0) ? 0 : gap / (spaces / (gap > 0 ? 2 : -3));
    const badness = 100 * ratio ** 3 < 10_000 ? 100 * ratio ** 3 : 10_000 * (1 + gap / room);
    const fitness = badness < 12.5 ? 1 : gap < 0 ? 0 : badness < 99.5 ? 2 : 3;
    total += (10 + badness) ** 2 + (hyphenated ? 50 ** 2 : 0);
    if (Math.abs(fitness - previous.fitness) > 1) total += 10_000;
    if (previous.hyphenated) total += hyphenated ? 10_000 : isLast ? 5_000 : 0;
    previous = { fitness, hyphenated };
  }
  return total;
}

const sum = (costs) => costs.reduce((total, cost) => total + cost, 0);

test.each([
  [{ fit: 'optimal', justify: true }, demerits],
  [
    { fit: 'optimal' },
    (lines) => sum(lines.map((line) => (line.isLast && line.gap >= 0 ? 0 : squares(line)))),
  ],
  [{ fit: 'balanced' }, (lines) => sum(lines.map((line) => 1e5 + squares(line)))],
])('%j costs what the best of all layouts does', (options, costOf) => {
  fc.assert(
    fc.property(paragraph, widths, (text, width) => {
      const breaks = Array.from(text.matchAll(/[ \u00ad]/g), ({ index }) => index + 1);
      let least = Infinity;
      for (let chosen = 0; chosen < 2 ** breaks.length; chosen++) {
        const starts = [0, ...breaks.filter((_, bit) => chosen & (1 << bit))];
        least = Math.min(least, costOf(describeLines(text, starts, width)));
      }
      const lines = breakLines(prepareText(text, { measurer: unevenMeasurer }), {
        width,
        ...options,
      });
      const cost = costOf(
        describeLines(
          text,
          lines.map((line) => line.start),
          width,
        ),
      );
      expect(Math.abs(cost - least)).toBeLessThanOrEqual(1e-9 * (1 + least));
    }),
  );
});
