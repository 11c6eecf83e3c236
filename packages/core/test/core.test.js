import { expect, test } from 'vitest';
import {
  checkChoice,
  checkOptions,
  checkText,
  checkWidth,
  LayoutError,
  readCodePoint,
  unpackTable,
} from '../src/index.js';

test('an error has a name, a code and a cause', () => {
  const error = new LayoutError('CODE', 'message', { cause: 1 });
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ name: 'LayoutError', code: 'CODE', message: 'message', cause: 1 });
});

test.each([
  [() => checkText(null), 'text must be a string, got null'],
  [() => checkText(Object.create(null)), 'text must be a string, got object'],
  [() => checkText('a'.repeat(2 ** 25 + 1)), 'the limit is 33554432'],
  [() => checkOptions(Symbol('s')), 'options must be an object, got Symbol(s)'],
  [() => checkWidth(NaN), 'width must be a number of at least 0, got NaN'],
  [() => checkChoice('c', 'letter', ['a', 'b']), 'letter must be one of a, b, got "c"'],
])('a check says what is wrong: %#', (check, message) => {
  expect(check).toThrow(message);
});

test('the first choice is the default', () => {
  expect(checkChoice(undefined, 'letter', ['a', 'b'])).toBe('a');
});

test('a table unpacks from runs of one and of several digits', () => {
  expect([...unpackTable('bac', 'ba1b', 51)]).toEqual([1, 1, 0, ...Array(48).fill(2)]);
});

test('a code point is a whole pair, or else one unit', () => {
  const text = 'a😀\ud83db\ud83d';
  const read = Array.from({ length: text.length }, (_, offset) => readCodePoint(text, offset));
  expect(read).toEqual([0x61, 0x1f600, 0xde00, 0xd83d, 0x62, 0xd83d]);
});
