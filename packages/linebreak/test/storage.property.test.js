// The latest prepared text borrows scratch memory, and a long one is sketched a window at a time.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { breakLines, lineSegments, prepareText } from '../src/index.js';
import { anyFit, awkwardText, unevenMeasurer } from './samples.js';

const WINDOW = 8192;

const plainText = fc.lorem({ maxCount: 12 });
const text = fc.oneof(plainText, awkwardText);

function layOut(prepared, fit) {
  const lines = breakLines(prepared, { width: 11, ...fit });
  return [prepared.minContentWidth, lines, lines.map((line) => lineSegments(prepared, line))];
}

test('prepared texts can be used in any order, and are not measured again', () => {
  const entry = fc.record({ text, inCells: fc.boolean(), isUsedAtOnce: fc.boolean() });
  fc.assert(
    fc.property(fc.array(entry), fc.array(fc.nat()), anyFit, (entries, order, fit) => {
      let calls = 0;
      const measurer = { measure: (...span) => (calls++, unevenMeasurer.measure(...span)) };
      const prepare = ({ text, inCells }) => prepareText(text, inCells ? {} : { measurer });
      const expected = entries.map((each) => layOut(prepare(each), fit));
      const prepared = entries.map((each) => {
        const result = prepare(each);
        if (each.isUsedAtOnce) layOut(result, fit);
        return result;
      });
      calls = 0;
      for (const number of [...(entries.length > 0 ? order : []), ...entries.keys()]) {
        const index = number % entries.length;
        expect(layOut(prepared[index], fit)).toEqual(expected[index]);
      }
      expect(calls).toBe(0);
    }),
  );
});

test("the caller's functions may prepare and fit other texts", () => {
  fc.assert(
    fc.property(text, text, anyFit, fc.nat(2), (text, other, fit, kind) => {
      const optionsWith = (action) => ({
        measurer: { measure: (...span) => (action(), unevenMeasurer.measure(...span)) },
        hyphenator: kind === 1 ? () => (action(), [2]) : undefined,
        allowBreak: kind === 2 ? (offset) => (action(), offset % 3 > 0) : undefined,
      });
      const quiet = optionsWith(() => {});
      const busy = optionsWith(() => layOut(prepareText(other), fit));
      // The second time, the measurer's letters are known.
      for (let round = 0; round < 2; round++) {
        expect(layOut(prepareText(text, busy), fit)).toEqual(layOut(prepareText(text, quiet), fit));
      }
    }),
  );
});

test('a text breaks the same wherever a window ends in it', () => {
  const ending = fc.oneof(awkwardText, fc.constantFrom('a $(\u0301\u03011 b', '漢“\u0301a 😀😀'));
  fc.assert(
    fc.property(ending, fc.nat(12), (ending, cut) => {
      const after = (length) =>
        breakLines(prepareText(`${'x'.repeat(length - 3)} y ${ending}`), {
          width: 0,
          overflow: 'keep',
        })
          .slice(1)
          .map(({ start, end }) => [start - length, end - length]);
      expect(after(WINDOW - cut)).toEqual(after(8));
    }),
  );
});
