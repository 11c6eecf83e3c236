import { LayoutError } from '@layout/core';
import { extremeTexts, loadCases } from '@layout/fixtures';
import { describe, expect, test } from 'vitest';
import {
  collapseWhitespace,
  createNormalizer,
  normalize,
  normalizeDocument,
  offsetConverter,
} from '../src/index.js';

const span = (start, end) => ({ start, end });
const record = (text, options) =>
  normalizeDocument({ corpusId: 'c', documentId: 'd', text }, options);

describe('the rule', () => {
  test.each(loadCases('normalize'))('$name', ({ name, text, ...fields }) => {
    expect(record(text), name).toMatchObject(fields);
    expect(collapseWhitespace(text)).toBe(fields.canonicalText);
    expect(normalize(text)).toMatchObject({ text: fields.canonicalText, changed: fields.changed });
  });

  test('collapses exactly the White_Space code points other than a newline', () => {
    const all = Array.from({ length: 0x110000 }, (_, code) => String.fromCodePoint(code));
    expect(all.filter((character) => collapseWhitespace(character) === ' ')).toEqual(
      all.filter((character) => /\p{White_Space}/u.test(character) && character !== '\n'),
    );
  });

  test('has options for newlines and no-break spaces', () => {
    const text = 'a \n b\xa0\u2007\u202f\tc';
    expect(collapseWhitespace(text, { newlines: 'collapse' })).toBe('a b c');
    expect(normalize(text, { noBreakSpaces: 'keep' }).text).toBe('a \n b\xa0\u2007\u202f c');
  });

  test('gives a long text the same result as its lines', () => {
    const line = 'a b  c\t \xa0d\te \n';
    for (let shift = 0; shift < line.length; shift++) {
      const start = 'x'.repeat(shift);
      const expected = start + collapseWhitespace(line).repeat(10_000);
      expect(collapseWhitespace(start + line.repeat(10_000)) === expected).toBe(true);
    }
  });

  test('a long text that ends in a run does not affect the next call', () => {
    const long = `${'x'.repeat(100_000)}\t`;
    expect([long, '\t'].map((text) => collapseWhitespace(text).at(-1))).toEqual([' ', ' ']);
  });

  test('takes extreme texts', () => {
    for (const text of [...Object.values(extremeTexts(100_000)), ' '.repeat(2 ** 24)]) {
      const expected = text.replace(/[ \t]+/g, ' ');
      expect(collapseWhitespace(text) === expected).toBe(true);
      expect(record(text, { offsets: 'utf8' }).canonicalText === expected).toBe(true);
    }
  });
});

test('a record has spans in the unit asked for, and counts in code points', () => {
  expect(record('😀\t\xa0é')).toStrictEqual({
    corpusId: 'c',
    documentId: 'd',
    rule: 'collapse-whitespace-v1',
    canonicalText: '😀 é',
    changed: true,
    changedRuns: 1,
    removedCodePoints: 1,
    analysisLength: 4,
    canonicalLength: 3,
    changes: [{ analysis: span(2, 4), canonical: span(2, 3), replaced: '\t\xa0' }],
  });
  expect(record('😀\t\xa0é', { offsets: 'codepoint' }).changes[0].analysis).toEqual(span(1, 3));
  expect(record('😀\t\xa0é', { offsets: 'utf8' }).changes[0].analysis).toEqual(span(4, 7));
});

describe('mapping spans of "ab    cd"', () => {
  const { toCanonical, toSource } = normalize('ab    cd');

  test.each([
    ['a word before the run', span(0, 2), span(0, 2)],
    ['a word after it', span(6, 8), span(3, 5)],
    ['the run', span(2, 6), span(2, 3)],
    ['an empty span before it', span(2, 2), span(2, 2)],
    ['an empty span after it', span(6, 6), span(3, 3)],
  ])('%s goes there and back', (_, source, canonical) => {
    expect(toCanonical(source)).toEqual(canonical);
    expect(toSource(canonical)).toEqual(source);
  });

  test('an end inside the run moves out of it', () => {
    expect(toCanonical(span(0, 4))).toEqual(span(0, 2));
    expect(toCanonical(span(4, 8))).toEqual(span(3, 5));
    expect(toCanonical(span(3, 5))).toEqual(span(2, 2));
    expect(toCanonical(span(4, 4))).toEqual(span(2, 2));
  });
});

test.each([
  ['text that is no string', () => collapseWhitespace(1)],
  ['null options', () => normalize('', null)],
  ['an unknown choice', () => collapseWhitespace('', { newlines: 'drop' })],
  ['no document', () => normalizeDocument()],
  ['a numeric ID', () => normalizeDocument({ corpusId: 'c', documentId: 1, text: '' })],
  ['no span', () => normalize('a').toSource()],
  ['a span past the end', () => normalize('a  b').toSource(span(0, 4))],
  ['a reversed span', () => normalize('ab').toCanonical(span(2, 1))],
  ['a fraction', () => normalize('ab').toCanonical(span(0.5, 1))],
  ['no unit', () => offsetConverter('a')],
  ['an offset inside a pair', () => offsetConverter('😀', 'codepoint').fromUtf16(1)],
  ['an offset inside a byte sequence', () => offsetConverter('é', 'utf8').toUtf16(1)],
  ['a negative offset', () => offsetConverter('a', 'utf8').toUtf16(-1)],
  ['bytes as a chunk', () => createNormalizer().push(new Uint8Array(1))],
])('refuses %s', (_, call) => {
  expect(call).toThrow(LayoutError);
  expect(call).toThrow(expect.objectContaining({ code: 'INVALID_ARGUMENT' }));
});

test('a stream refuses to hold a run of whitespace that never ends', () => {
  const normalizer = createNormalizer();
  normalizer.push(' '.repeat(2 ** 25));
  expect(() => normalizer.push(' ')).toThrow(expect.objectContaining({ code: 'TEXT_TOO_LONG' }));
});
