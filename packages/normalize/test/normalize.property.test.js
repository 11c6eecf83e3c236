import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  collapseWhitespace,
  createNormalizer,
  normalize,
  normalizeDocument,
  offsetConverter,
} from '../src/index.js';

const PIECES = [...'ab  \t\n\r\x85\xa0\u3000\u200b\ufeffé語😀', '\ud83d', '\ude00', 'word'];
const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 90, size: 'max' });
const units = fc.constantFrom('utf16', 'codepoint', 'utf8');
const ends = fc.tuple(fc.nat(), fc.nat());

const words = (text) => text.split(/\p{White_Space}+/u).filter(Boolean);
const slice = (text, { start, end }) => text.slice(start, end);
const record = (text, offsets) =>
  normalizeDocument({ corpusId: 'c', documentId: 'd', text }, { offsets });
const lengthIn = (unit, text) =>
  ({ utf16: text.length, codepoint: [...text].length, utf8: Buffer.byteLength(text) })[unit];

function spanIn(text, numbers) {
  const [start, end] = numbers.map((number) => number % (text.length + 1)).sort((a, b) => a - b);
  return { start, end };
}

function holds(title, ...property) {
  test(title, () => fc.assert(fc.property(...property)));
}

holds('the rule equals its plain statement', texts, (text) => {
  const expected = text.replace(/[^\P{White_Space}\n]+/gu, ' ');
  expect(collapseWhitespace(text)).toBe(expected);
  expect(normalize(text).text).toBe(expected);
  expect(record(text).canonicalText).toBe(expected);
});

holds('newlines and all that is not whitespace survive', texts, (text) => {
  expect(collapseWhitespace(text).split('\n').map(words)).toEqual(text.split('\n').map(words));
});

holds('the rule is idempotent', texts, (text) => {
  const once = normalize(text).text;
  expect(normalize(once)).toMatchObject({ text: once, changed: false, changes: [] });
});

holds('the changes rebuild the analysis text, in any unit', texts, units, (text, unit) => {
  const { canonicalText, changes, ...counts } = record(text, unit);
  const { toUtf16 } = offsetConverter(canonicalText, unit);
  let rebuilt = '';
  let from = 0;
  for (const { analysis, canonical, replaced } of changes) {
    rebuilt += canonicalText.slice(from, toUtf16(canonical.start));
    expect(lengthIn(unit, rebuilt)).toBe(analysis.start);
    rebuilt += replaced;
    expect(lengthIn(unit, rebuilt)).toBe(analysis.end);
    from = toUtf16(canonical.end);
  }
  expect(rebuilt + canonicalText.slice(from)).toBe(text);
  expect(counts).toMatchObject({
    changedRuns: changes.length,
    analysisLength: [...text].length,
    canonicalLength: [...canonicalText].length,
  });
  expect(normalize(text).changes).toEqual(record(text).changes);
});

holds('a span keeps its words, and does not grow on the way back', texts, ends, (text, numbers) => {
  const result = normalize(text);
  const source = spanIn(text, numbers);
  const canonical = result.toCanonical(source);
  expect(words(slice(result.text, canonical))).toEqual(words(slice(text, source)));
  const back = result.toSource(canonical);
  if (back.start === back.end) return;
  expect(back.start).toBeGreaterThanOrEqual(source.start);
  expect(back.end).toBeLessThanOrEqual(source.end);
});

holds('a canonical span maps to exactly what became it', texts, ends, (text, numbers) => {
  const result = normalize(text);
  const canonical = spanIn(result.text, numbers);
  const source = result.toSource(canonical);
  expect(collapseWhitespace(slice(text, source))).toBe(slice(result.text, canonical));
  expect(result.toCanonical(source)).toEqual(canonical);
});

holds('offsets convert as the lengths of prefixes do', texts, units, (text, unit) => {
  const { length, fromUtf16, toUtf16 } = offsetConverter(text, unit);
  let prefix = '';
  for (const character of ['', ...text]) {
    prefix += character;
    expect(fromUtf16(prefix.length)).toBe(lengthIn(unit, prefix));
    expect(toUtf16(lengthIn(unit, prefix))).toBe(prefix.length);
  }
  expect(length).toBe(lengthIn(unit, text));
});

const chunkSizes = fc.array(fc.nat(6), { maxLength: 60, size: 'max' });

holds('a stream does not depend on its cuts', texts, units, chunkSizes, (text, offsets, sizes) => {
  const normalizer = createNormalizer({ offsets });
  let at = 0;
  const parts = sizes.map((size) => normalizer.push(text.slice(at, (at += size))));
  parts.push(normalizer.end(text.slice(at)));
  expect(record(text, offsets)).toMatchObject({
    canonicalText: parts.map((part) => part.text).join(''),
    changes: parts.flatMap((part) => part.changes),
    ...normalizer.counts(),
  });
});
