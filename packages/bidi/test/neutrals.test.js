import { loadCases } from '@layout/fixtures';
import { expect, test } from 'vitest';
import { resolveNeutrals, toVisual } from '../src/index.js';

test.each(loadCases('neutrals'))('$name (%#)', ({ classes, sos, eos, level, resolved }) => {
  expect(resolveNeutrals(Object.freeze(classes), sos, eos, level)).toEqual(resolved);
});

test.each(['ON', 'WS', 'B', 'S', 'LRI', 'RLI', 'FSI', 'PDI'])('%s is neutral', (name) => {
  expect(resolveNeutrals(['R', name, 'EN'], 'L', 'L', 0)).toEqual(['R', 'R', 'EN']);
  expect(resolveNeutrals(['L', 'WS', name], 'R', 'L', 1)).toEqual(['L', 'L', 'L']);
  expect(resolveNeutrals([name, 'L'], 'R', 'R', 1)).toEqual(['R', 'L']);
  expect(resolveNeutrals([name, 'L'], 'R', 'R', 2)).toEqual(['L', 'L']);
});

test('the engine looks through a tab for the direction of a neutral', () => {
  expect(toVisual('a!\tb', { direction: 'rtl' })).toBe('b\ta!');
});

test('no classes give none', () => {
  expect(resolveNeutrals([], 'L', 'R', 0)).toEqual([]);
});

test.each([
  ['L', 'L', 'L', 0],
  [['NSM'], 'L', 'L', 0],
  [['toString'], 'L', 'L', 0],
  [[undefined], 'L', 'L', 0],
  [['L'], 'EN', 'L', 0],
  [['L'], 'L', undefined, 0],
  [['L'], 'L', 'L', -1],
  [['L'], 'L', 'L', 0.5],
])('refuses %j, %j, %j, %j', (...parameters) => {
  expect(() => resolveNeutrals(...parameters)).toThrow(
    expect.objectContaining({ name: 'LayoutError', code: 'INVALID_ARGUMENT' }),
  );
});
