import { expect, test } from 'vitest';
import stringWidth from '../src/index.js';

test.each([
  ['\x1b[1m漢±', undefined, 3],
  ['\x1b[1m漢±', { ambiguousIsNarrow: false }, 4],
  ['\x1b[1m漢±', { countAnsiEscapeCodes: true }, 6],
  ['a\tb', undefined, 2],
  ['🇧', undefined, 2],
  ['⌚\ufe0e', undefined, 1],
  ['🚀🏽', undefined, 4],
  ['\u1100\u1100\u1161', undefined, 2],
  ['\u1161', undefined, 1],
  ['\u060012', undefined, 3],
  ['क्\u200dष', undefined, 1],
  [undefined, undefined, 0],
  [12, {}, 0],
])('stringWidth(%j, %j) is %i', (text, options, width) => {
  expect(stringWidth(text, options)).toBe(width);
});

test('it can be passed to map', () => {
  expect(['a', '漢'].map(stringWidth)).toEqual([1, 2]);
});

test('no spacing mark adds to the width of an emoji', () => {
  const all = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit));
  const marks = all.filter((each) => /\p{Mc}/u.test(each));
  const joined = marks.filter(
    (mark) => [...new Intl.Segmenter().segment(`⌚${mark}`)].length === 1,
  );
  expect(joined.length).toBeGreaterThan(100);
  expect(joined.filter((mark) => stringWidth(`⌚${mark}`) !== 2)).toEqual([]);
});
