import { expect, test } from 'vitest';
import sliceAnsi from '../src/index.js';

test.each([
  ['\x1b[1;31mabc\x1b[0m', 1, 2, '\x1b[1m\x1b[31mb\x1b[39m\x1b[22m'],
  ['\x1b[32mx\x1b[39my', 1, 2, 'y'],
  ['\x1b[2Ka\x1b[2Kb', 0, 2, 'a\x1b[2Kb'],
  ['ab\x1b[K', 1, undefined, 'b\x1b[K'],
  ['a\nb\tc', 1, 3, '\nb\tc'],
  ['ab\x1b[K', 1, 2, 'b'],
  ['春夏秋', 1, 3, ''],
  ['春夏秋', 1, 5, '夏'],
  ['abc', -2, 2, 'ab'],
  ['abc', 1, NaN, 'bc'],
  ['abc', NaN, 2, ''],
  ['abc', 1, -1, ''],
  ['abc', '1', '2', 'b'],
])('sliceAnsi(%j, %s, %s)', (text, start, end, slice) => {
  expect(sliceAnsi(text, start, end)).toBe(slice);
});
