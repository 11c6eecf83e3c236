import { graphemeBoundaries } from '@layout/grapheme';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clusterRuns, resolveBidi, toVisual, visualRuns } from '../src/index.js';
import { oracle } from './oracle.js';

const ORDINARY = [...'aאا \u0301,+$!\u00ad'];
const RARE = [
  ...'1٠\t()[]\u2329\u232a\u3008\u3009𐤀𝐀😀\u{e0020}\u{1d167}\u200d\u0903\u0600',
  '\ud800',
];
const CONTROLS = [...'\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069'];
// These come close to the limits of 125 levels and 63 open brackets.
const DEEP = ['\u202b'.repeat(62), '\u2067\u2066'.repeat(61), '('.repeat(62)];

const textOf = (alphabet) =>
  fc.array(fc.constantFrom(...alphabet), { maxLength: 40, size: 'max' }).map((all) => all.join(''));
const paragraphs = fc.oneof(
  // Small alphabets reach the shortcuts: whole phrases as one item, and paragraphs of one level.
  fc.subarray([...ORDINARY, ...RARE], { minLength: 2, maxLength: 7 }).chain(textOf),
  textOf([...ORDINARY, ...'1٠()[]']),
  textOf([...ORDINARY, ...RARE, ...CONTROLS]),
  textOf([...'aא1 ()', ...CONTROLS, ...DEEP]).map((text) => text.slice(0, 400)),
);
const directions = fc.constantFrom('auto', 'ltr', 'rtl');
const whole = (text) => ({ start: 0, end: text.length });

test('any line of any paragraph is as the rules say', () => {
  const endings = fc.constantFrom('', '\n');
  fc.assert(
    fc.property(
      paragraphs,
      endings,
      directions,
      fc.nat(),
      fc.nat(),
      (body, end, direction, a, b) => {
        const text = body + end;
        const stops = [...Array.from(text.matchAll(/./gsu), ({ index }) => index), text.length];
        const cuts = [a, b].map((at) => stops[at % stops.length]).sort((x, y) => x - y);
        const bidi = resolveBidi(text, { direction });
        for (const line of [whole(text), { start: cuts[0], end: cuts[1] }]) {
          const expected = oracle(text, direction, line);
          const kept = new Set(expected.shown.map(([offset]) => offset));
          const units = visualRuns(bidi, line).flatMap(({ start, end, level }) => {
            const run = Array.from({ length: end - start }, (_, index) => [start + index, level]);
            return level % 2 ? run.reverse() : run;
          });
          expect(units).toHaveLength(line.end - line.start);
          const shown = units.filter(([offset]) => kept.has(offset));
          expect({ level: bidi.paragraphs[0].level, shown }).toEqual(expected);
        }
      },
    ),
  );
});

test('paragraphs do not affect each other', () => {
  fc.assert(
    fc.property(fc.array(paragraphs, { minLength: 1 }), directions, (bodies, direction) => {
      const parts = bodies.map((body) => `${body}\r\n`);
      let offset = 0;
      const expected = parts.flatMap((part) => {
        const shift = offset;
        offset += part.length;
        return visualRuns(resolveBidi(part, { direction }), whole(part)).map((run) => ({
          ...run,
          start: run.start + shift,
          end: run.end + shift,
        }));
      });
      const text = parts.join('');
      expect(visualRuns(resolveBidi(text, { direction }), whole(text))).toEqual(expected);
    }),
  );
});

test('clusterRuns gives each cluster the level of its first character', () => {
  fc.assert(
    fc.property(paragraphs, directions, (text, direction) => {
      const bidi = resolveBidi(text, { direction });
      const exact = visualRuns(bidi, whole(text));
      const runs = clusterRuns(bidi, whole(text));
      const runAt = (all, offset) => all.find(({ start, end }) => start <= offset && offset < end);
      let start = 0;
      for (const end of graphemeBoundaries(text)) {
        expect(runAt(runs, start).level).toBe(runAt(exact, start).level);
        expect(runAt(runs, start).end).toBeGreaterThanOrEqual(end);
        start = end;
      }
    }),
  );
});

test('toVisual loses nothing from any string', () => {
  const units = (text) =>
    text
      .replace(/[)[\]\u2329\u232a\u3008\u3009]/g, '(')
      .split('')
      .sort();
  fc.assert(
    fc.property(fc.array(paragraphs), directions, (bodies, direction) => {
      const text = bodies.join('\n');
      const lines = toVisual(text, { direction }).split('\n');
      expect(lines.map(units)).toEqual(text.split('\n').map(units));
    }),
  );
});
