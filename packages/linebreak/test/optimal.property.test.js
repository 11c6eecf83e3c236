import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { breakLines, prepareText } from '../src/index.js';
import { anyFit, unevenMeasurer } from './samples.js';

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

/** Long enough for the search to prune, with dashes, and with breaks that have no space. */
const longParagraph = fc
  .array(
    fc.tuple(
      fc.string({ unit: fc.constantFrom(...'abcdefg'), minLength: 1, maxLength: 4 }),
      fc.constantFrom(' ', ' ', ' ', '\u00ad', '-', '\u200b'),
    ),
    { minLength: 20, maxLength: 90, size: 'max' },
  )
  .map((parts) => parts.flat().join('').slice(0, -1));

/** At whole widths, some line has a badness of just 12.5, and rounding then decides its class. */
const oddWidths = widths.map((list) => list.map((width) => width + 0.013));

const breaksOf = (text) => Array.from(text.matchAll(/[^a-g]/g), ({ index }) => index + 1);

/** What the costs need to know of a line, worked out from the text alone. */
function describeLine(text, start, next, number, widths) {
  const source = text.slice(start, next);
  const shown = source
    .replace(/\u00ad$/, '-')
    .replaceAll('\u00ad', '')
    .trimEnd();
  const room = widths[Math.min(number, widths.length - 1)];
  const gap = room - measure(shown);
  return {
    room,
    gap: Math.abs(gap) < 1e-9 ? 0 : gap,
    spaces: measure(shown.replace(/\S/g, '')),
    isUnspaced: /^\S*\u200b[a-g]+.?$/.test(source),
    gainsHyphen: source.endsWith('\u00ad'),
    endsInHyphen: shown.endsWith('-'),
    followsHyphen: /[\u00ad-]/.test(text.charAt(start - 1)),
    isLast: next === text.length,
  };
}

// Each gives a line's cost and its fitness class, from the class of the line before.

function squares({ gap, gainsHyphen }) {
  return [gap < 0 ? Infinity : gap ** 2 + (gainsHyphen ? 25 * measure('-') ** 2 : 0), 1];
}

function demerits({ gap, room, spaces, isUnspaced, endsInHyphen, followsHyphen, isLast }, before) {
  if (gap < -spaces / 3 - 1e-9) return [Infinity, 1];
  const give = gap < 0 ? -spaces / 3 : isUnspaced ? room / 10 : spaces / 2;
  const ratio = gap === 0 || (isLast && gap > 0) ? 0 : gap / give;
  const badness = 100 * ratio ** 3 < 10_000 ? 100 * ratio ** 3 : 10_000 * (1 + gap / room);
  const fitness = badness < 12.5 ? 1 : gap < 0 ? 0 : badness < 99.5 ? 2 : 3;
  let cost = (10 + badness) ** 2 + (endsInHyphen ? 50 ** 2 : 0);
  if (Math.abs(fitness - before) > 1) cost += 10_000;
  if (followsHyphen) cost += endsInHyphen ? 10_000 : isLast ? 5_000 : 0;
  return [cost, fitness];
}

function totalCost(text, starts, widths, rate) {
  let fitness = 1;
  return starts.reduce((total, start, number) => {
    const line = describeLine(text, start, starts[number + 1] ?? text.length, number, widths);
    const [cost, next] = rate(line, fitness);
    fitness = next;
    return total + cost;
  }, 0);
}

function bruteForce(text, widths, rate) {
  const breaks = breaksOf(text);
  let least = Infinity;
  for (let chosen = 0; chosen < 2 ** breaks.length; chosen++) {
    const starts = [0, ...breaks.filter((_, bit) => chosen & (1 << bit))];
    least = Math.min(least, totalCost(text, starts, widths, rate));
  }
  return least;
}

/** Tries every line from every place that can be reached, and prunes nothing. */
function everyLine(text, widths, rate) {
  const nexts = [...breaksOf(text), text.length];
  const known = new Map();
  function rest(start, number, fitness) {
    if (start === text.length) return 0;
    const key = [start, Math.min(number, widths.length), fitness].join();
    if (!known.has(key)) {
      // No unit but a soft hyphen is narrower than 1, so no longer line fits.
      const within = nexts.filter(
        (next) => next > start && next <= start + 2 * Math.max(...widths),
      );
      const costs = within.map((next) => {
        const [cost, after] = rate(describeLine(text, start, next, number, widths), fitness);
        return cost < Infinity ? cost + rest(next, number + 1, after) : cost;
      });
      known.set(key, Math.min(...costs));
    }
    return known.get(key);
  }
  return rest(0, 0, 1);
}

describe.each([
  [{ fit: 'optimal', justify: true }, demerits],
  [{ fit: 'optimal' }, (line) => (line.isLast && line.gap >= 0 ? [0, 1] : squares(line))],
  [{ fit: 'balanced' }, (line) => [1e7 + squares(line)[0], 1]],
])('%j costs what the best of all layouts does', (options, rate) => {
  test.each([
    ['by brute force', paragraph, widths, bruteForce],
    ['in a long paragraph', longParagraph, oddWidths, everyLine],
  ])('%s', (_, texts, widths, leastCost) => {
    fc.assert(
      fc.property(texts, widths, (text, width) => {
        const prepared = prepareText(text, { measurer: unevenMeasurer, protectUrls: false });
        const starts = breakLines(prepared, { width, ...options }).map((line) => line.start);
        const least = leastCost(text, width, rate);
        expect(Math.abs(totalCost(text, starts, width, rate) - least)).toBeLessThanOrEqual(
          1e-12 * (1e3 + least),
        );
      }),
    );
  });
});

test('any penalties give lines that fit, and lose nothing', () => {
  const amount = fc.constantFrom(undefined, 0, 1, 1e100, 1e200, Number.MAX_VALUE);
  const penalties = fc.record({
    stretch: amount,
    linePenalty: amount,
    hyphenPenalty: amount,
    adjacentDemerits: amount,
    doubleHyphenDemerits: amount,
  });
  fc.assert(
    fc.property(longParagraph, widths, anyFit, penalties, (text, width, fit, penalties) => {
      const lines = breakLines(prepareText(text), { width, ...fit, ...penalties });
      const letters = (part) => part.replace(/[ \u00ad]/g, '');
      expect(letters(lines.map(({ start, end }) => text.slice(start, end)).join(''))).toBe(
        letters(text),
      );
      expect(lines.filter((line) => line.width > line.room)).toEqual([]);
    }),
  );
});
