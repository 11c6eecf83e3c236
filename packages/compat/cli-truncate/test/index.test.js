import { expect, test } from 'vitest';
import cliTruncate from '../src/index.js';

test.each([
  ['\x1b[31melephant', 8, {}, '\x1b[31melephant'],
  ['\x1b[31melephant', 4, {}, '\x1b[31mele…\x1b[39m'],
  ['\x1b[31melephant', 3, { position: 'middle' }, '\x1b[31me\x1b[39m…\x1b[31mt\x1b[39m'],
  ['elephant', 7, { position: 'middle', space: true }, 'ele … t'],
  ['elephant', 3, { position: 'middle', space: true }, 'e…t'],
  ['elephant', 2, { space: true }, 'e…'],
  [
    'red \x1b[1mfox\x1b[22m jumps',
    10,
    { preferTruncationOnSpace: true },
    'red \x1b[1mfox…\x1b[22m',
  ],
  ['red\nelephant', 6, {}, 'red\nel…'],
  ['id\tname\tsize', 10, {}, 'id\tname\tsize'],
  ['春夏秋冬東西', 6, {}, '春夏…'],
  ['春夏秋冬東西', 6, { position: 'middle' }, '春…西'],
  ['春夏秋冬東西', 3, { space: true }, '春…'],
  ['red fox jumps', 10, { position: 'start', preferTruncationOnSpace: true }, '…fox jumps'],
  ['red fox jumps', 9, { preferTruncationOnSpace: true, space: true }, 'red fox …'],
  ['elephant', 2, { truncationCharacter: '...' }, '..'],
  ['elephant', 4.9, {}, 'ele…'],
  ['elephant', 1, {}, '…'],
  ['elephant', 0, {}, ''],
  ['elephant', -1, {}, ''],
  ['elephant', NaN, {}, 'elephant'],
  ['elephant', Infinity, {}, 'elephant'],
])('cliTruncate(%j, %d, %j)', (text, columns, options, truncated) => {
  expect(cliTruncate(text, columns, options)).toBe(truncated);
});

test('bad arguments are named', () => {
  expect(() => cliTruncate(5, 4)).toThrow(TypeError);
  expect(() => cliTruncate('elephant', '4')).toThrow(TypeError);
  expect(() => cliTruncate('ox', 4, { truncationCharacter: 1 })).toThrow(TypeError);
  expect(() => cliTruncate('ox', 4, { position: 'left' })).toThrow('options.position');
});
