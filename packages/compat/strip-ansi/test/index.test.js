import { expect, test } from 'vitest';
import stripAnsi from '../src/index.js';

test.each([
  ['\x1b[1;31ma\x1b[0m', 'a'],
  ['\x9b1ma\x90q\x9c', 'a'],
  ['a\x90q\x9c', 'a'],
  ['N\bN\t\r\n', 'N\bN\t\r\n'],
])('%j becomes %j', (text, stripped) => expect(stripAnsi(text)).toBe(stripped));

test('anything but a string is a TypeError', () => {
  expect(() => stripAnsi(['a'])).toThrow(TypeError);
});
