// pnpm check:originals: each stand-in beside its original, on random texts. The originals need
// Node 22, so this is no part of `npm test`.
import cliTruncate from '@layout/cli-truncate';
import sliceAnsi from '@layout/slice-ansi';
import stringWidth from '@layout/string-width';
import stripAnsi from '@layout/strip-ansi';
import wrapAnsi from '@layout/wrap-ansi';
import originalTruncate from 'cli-truncate';
import fc from 'fast-check';
import originalSlice from 'slice-ansi';
import originalWidth from 'string-width';
import originalStrip from 'strip-ansi';
import { describe, expect, test } from 'vitest';
import originalWrap from 'wrap-ansi';
import { DIFFERENCES } from './differences.js';
import { screenOf } from './screen.js';
import { colouredText, controlledText, oddClusters, wideText } from './texts.js';

const RUNS = 10_000;

const someOf = (options) => fc.record(options, { requiredKeys: [] });
const text = fc.oneof({ weight: 5, arbitrary: colouredText }, wideText);
const columns = fc.oneof(
  { weight: 20, arbitrary: fc.integer({ min: 1, max: 40 }) },
  fc.constantFrom(0, -1, 0.5, 7.5),
);
const orAnyOf = (...values) =>
  fc.oneof({ weight: 20, arbitrary: columns }, fc.constantFrom(...values));
const bound = orAnyOf(undefined, NaN, Infinity);

const widthCalls = fc.tuple(
  fc.oneof(colouredText, oddClusters),
  someOf({ ambiguousIsNarrow: fc.boolean(), countAnsiEscapeCodes: fc.boolean() }),
);
const truncateCalls = fc.tuple(
  text,
  columns,
  someOf({
    position: fc.constantFrom('start', 'middle', 'end'),
    space: fc.boolean(),
    preferTruncationOnSpace: fc.boolean(),
    truncationCharacter: fc.constantFrom('.', '', '...', '〜'),
  }),
);
const wrapCalls = fc.tuple(
  text,
  bound,
  someOf({ hard: fc.boolean(), trim: fc.boolean(), wordWrap: fc.boolean() }),
);

describe.each([
  ['strip-ansi', stripAnsi, originalStrip, fc.tuple(controlledText)],
  ['string-width', stringWidth, originalWidth, widthCalls],
  ['slice-ansi', sliceAnsi, originalSlice, fc.tuple(text, bound, bound)],
  ['cli-truncate', cliTruncate, originalTruncate, truncateCalls],
  ['wrap-ansi', wrapAnsi, originalWrap, wrapCalls],
])('%s', (name, standIn, original, calls) => {
  const kinds = DIFFERENCES.filter(({ of }) => of.includes(name));

  test('shows the same screen, but for the named kinds of case', async () => {
    const property = fc.asyncProperty(calls, async (args) => {
      const [ours, theirs] = [standIn(...args), original(...args)];
      if (ours === theirs || kinds.some(({ covers }) => covers(args, ours, theirs))) return;
      expect(await screenOf(ours)).toEqual(await screenOf(theirs));
    });
    await fc.assert(property, { numRuns: RUNS });
  });

  // Once an original corrects a fault, its excuse has to go.
  for (const { kind, example, covers } of kinds) {
    test(`still differs: ${kind}`, async () => {
      const [ours, theirs] = [standIn(...example), original(...example)];
      expect(await screenOf(ours)).not.toEqual(await screenOf(theirs));
      expect(covers(example, ours, theirs)).toBe(true);
    });
  }
});

test("no cut is wider than was asked, by the original's count", () => {
  const property = fc.property(truncateCalls, ([given, width, options]) => {
    const room = Math.max(width, 0);
    expect(originalWidth(cliTruncate(given, width, options))).toBeLessThanOrEqual(room);
    expect(originalWidth(sliceAnsi(given, 3, 3 + room))).toBeLessThanOrEqual(room);
  });
  fc.assert(property, { numRuns: RUNS });
});
