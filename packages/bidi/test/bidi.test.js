import { extremeTexts } from '@layout/fixtures';
import { describe, expect, test } from 'vitest';
import {
  bidiClass,
  clusterRuns,
  resolveBidi,
  reverseClusters,
  toVisual,
  visualRuns,
} from '../src/index.js';

const triples = (runs) => runs.map(({ start, end, level }) => `${start}-${end}:${level}`).join(' ');
const runsOf = (text, direction, line = { start: 0, end: text.length }) =>
  triples(visualRuns(resolveBidi(text, { direction }), line));

describe('paragraphs', () => {
  test.each([
    ['', '0-0:0'],
    ['a\n', '0-2:0'],
    ['א\r\nb\r\r1', '0-3:1 3-5:0 5-6:0 6-7:0'],
    ['a\u2029א\x85b\x1cג\u2028d', '0-2:0 2-4:1 4-6:0 6-9:1'],
    ['\u2066a\u2069 𐤀', '0-6:1'],
  ])('of %j', (text, expected) => {
    expect(triples(resolveBidi(text).paragraphs)).toBe(expected);
  });

  test('a direction holds for all of them', () => {
    expect(triples(resolveBidi('a\nb', { direction: 'rtl' }).paragraphs)).toBe('0-2:1 2-3:1');
  });

  test('are all that a result shows', () => {
    expect(Object.keys(resolveBidi('a'))).toEqual(['paragraphs']);
  });
});

describe('visualRuns', () => {
  test('whitespace at the end of each line takes the level of the paragraph', () => {
    const text = 'אב גד הו זח';
    expect(runsOf(text, 'ltr', { start: 3, end: 9 })).toBe('3-8:1 8-9:0');
    expect(runsOf(text, 'ltr')).toBe('0-11:1');
  });

  test('an astral letter at the end of a line is not whitespace, but a tag is', () => {
    expect(runsOf('a 𐤀', 'ltr')).toBe('0-2:0 2-4:1');
    expect(runsOf('a 𐤀\u{e0020}', 'ltr')).toBe('0-2:0 2-4:1 4-6:0');
  });

  test('a character that X9 removes starts no run', () => {
    expect(runsOf('א\u00adב\u202ac\u202cd', 'ltr')).toBe('4-6:2 0-4:1 6-7:0');
  });

  test('an empty line has no runs', () => {
    expect(runsOf('א\n', 'auto', { start: 2, end: 2 })).toBe('');
  });

  test('embedding stops at level 125', () => {
    expect(runsOf(`${'\u202b'.repeat(99)}a`, 'ltr', { start: 99, end: 100 })).toBe('99-100:126');
  });

  test('64 open brackets turn pairing off', () => {
    const last = (depth) => runsOf(`א${'('.repeat(depth)}ב)`, 'ltr').slice(-1);
    expect([last(63), last(64)]).toEqual(['1', '0']);
  });

  test('a result outlives later calls, and changes to the runs that it gave', () => {
    const bidi = resolveBidi('a א');
    visualRuns(bidi, { start: 0, end: 3 })[0].level = 9;
    resolveBidi('א 1 b');
    expect(triples(visualRuns(bidi, { start: 0, end: 3 }))).toBe('0-2:0 2-3:1');
  });

  test('may cut a cluster, which clusterRuns does not', () => {
    const bidi = resolveBidi('א\u0903ב');
    expect(triples(visualRuns(bidi, { start: 0, end: 3 }))).toBe('2-3:1 1-2:2 0-1:1');
    expect(triples(clusterRuns(bidi, { start: 0, end: 3 }))).toBe('0-3:1');
  });
});

describe('toVisual', () => {
  test.each([
    ['plain text', 'a (b) c', 'a (b) c'],
    ['numbers', 'אב 12.5% גד', 'דג 12.5% בא'],
    ['brackets', 'אב (cd) <ה>', '<ה> (cd) בא'],
    ['marks', 'ש\u05b8\u05c1לו\u05b9ם', 'םו\u05b9לש\u05b8\u05c1'],
    ['emoji', 'א👩‍🚀👍🏽1️⃣ב', 'ב1️⃣👍🏽👩‍🚀א'],
    ['astral letters', '𐤀𐤁', '𐤁𐤀'],
    ['an astral mirror image', 'א∝ב', 'ב\u{1db10}א'],
    ['line ends', 'אב\r\nגד\u2028הו\fזח\n', 'בא\r\nדג\u2028וה\fחז\n'],
    ['controls', 'a\u202ebc\u202cd', 'a\u202e\u202ccbd'],
    ['lone surrogates', 'א\udc00\ud800', '\udc00\ud800א'],
  ])('%s', (_, text, expected) => {
    expect(toVisual(text)).toBe(expected);
  });

  test('reverseClusters takes long text and long clusters', () => {
    const cluster = `a${'\u0301'.repeat(200_000)}`;
    expect(reverseClusters(`${cluster}${'(b'.repeat(5000)}`)).toBe('b)'.repeat(5000) + cluster);
  });

  test.each(Object.entries(extremeTexts(200_000)))('keeps all of extreme text: %s', (_, text) => {
    expect(toVisual(text, { direction: 'rtl' })).toHaveLength(text.length);
  });
});

test('bidiClass knows brackets, astral and unassigned code points', () => {
  const codePoints = [0x61, 0x28, 0x29, 0x627, 0x10900, 0x5ff, 0xd800, 0x10ffff];
  expect(codePoints.map(bidiClass)).toEqual(['L', 'ON', 'ON', 'AL', 'R', 'R', 'L', 'BN']);
});

test.each([
  () => resolveBidi(1),
  () => resolveBidi('a', null),
  () => toVisual('a', { direction: 'up' }),
  () => reverseClusters(null),
  () => bidiClass('a'),
  () => bidiClass(0x110000),
  () => visualRuns(null, { start: 0, end: 0 }),
  () => visualRuns({ paragraphs: [] }, { start: 0, end: 0 }),
  () => visualRuns(resolveBidi('a')),
  () => visualRuns(resolveBidi('a'), { start: 0, end: 2 }),
  () => visualRuns(resolveBidi('a'), { start: 1, end: 0 }),
  () => clusterRuns(resolveBidi('a'), { start: NaN, end: 1 }),
])('refuses bad arguments (%#)', (call) => {
  expect(call).toThrow(expect.objectContaining({ name: 'LayoutError', code: 'INVALID_ARGUMENT' }));
});
