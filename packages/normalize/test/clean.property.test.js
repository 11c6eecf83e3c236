import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clean, cleanInParts, normalize, restore } from '../src/index.js';

const FORMS = ['nfc', 'nfd', 'nfkc', 'nfkd'];
const WORD_STEPS = [...FORMS, 'casefold', 'accents', 'invisible', 'whitespace', 'trim'];
const PATTERNS = [
  { pattern: /f+/, replacement: '' },
  { pattern: /\b/, replacement: '|' },
  { pattern: /(.)(i)/u, replacement: '$2$1$1' },
  { pattern: /[\udc00-\udfff]/, replacement: 'x' },
];
const MARKS = [...'\u0301\u0323\u0307\u0334\u0344\u0345\u093c\u093f\u0f73\u3099ﾞ\u{1d165}\ufe0f'];
const BASES = [...'aefiAÉßİﬁ¨Åᾳй한\u1100\u1161\u11a8ㄱㅏｶक\u0958\u0b47\u0b3eำ😀𝐀\u{1d15e}'];
const OTHERS = [...'  \t\xa0\n-\xad\u200b\u200d', '-\n', '\x1b[m', '\ud83d', '\ude00'];

const stringOf = (pieces, limits) => fc.string({ unit: fc.constantFrom(...pieces), ...limits });
const texts = stringOf([...MARKS, ...BASES, ...OTHERS], { maxLength: 40, size: 'max' });
const chainsOf = (steps) => fc.array(fc.constantFrom(...steps), { maxLength: 5 });
const chains = chainsOf([...WORD_STEPS, 'dehyphenate', 'controls', ...PATTERNS]);
const units = fc.constantFrom('utf16', 'codepoint', 'utf8');
const slice = (text, { start, end }) => text.slice(start, end);

function spansIn(text) {
  const offsets = Array.from({ length: text.length + 1 }, (_, offset) => offset);
  return offsets.flatMap((start) => offsets.slice(start, start + 4).map((end) => ({ start, end })));
}

function holds(title, ...property) {
  test(title, () => fc.assert(fc.property(...property)));
}

const longRuns = stringOf(MARKS, { minLength: 64, maxLength: 150 });

holds(
  'each form equals normalize',
  fc.array(fc.oneof(texts, longRuns, fc.string({ unit: 'binary' }))),
  (parts) => {
    const text = parts.join('');
    for (const form of FORMS) {
      expect(clean(text, [form]).text).toBe(text.normalize(form.toUpperCase()));
    }
  },
);

holds(
  'a pattern equals replace',
  stringOf('ab😀 '),
  fc.constantFrom(/a/g, /(a)(b)?/g, /(?<x>b)*/gu, /^|$/g, /a/gy),
  stringOf(['$', '&', '`', "'", '0', '1', '2', '<x>', '<y>']),
  (text, pattern, replacement) => {
    expect(clean(text, [{ pattern, replacement }]).text).toBe(text.replace(pattern, replacement));
  },
);

holds('the whitespace step equals normalize', texts, (text) => {
  expect(clean(text, ['whitespace']).changes).toEqual(normalize(text).changes);
});

holds('a chain gives the text that its steps give one by one', texts, chains, (text, steps) => {
  const expected = steps.reduce((sofar, step) => clean(sofar, [step]).text, text);
  expect(clean(text, steps)).toMatchObject({ text: expected, changed: expected !== text });
});

holds('changes rebuild the input', texts, chains, (source, steps) => {
  const { text, changes } = clean(source, steps);
  let rebuilt = text;
  for (const { analysis, canonical, replaced } of changes.toReversed()) {
    expect(slice(source, analysis)).toBe(replaced);
    expect(slice(text, canonical)).not.toBe(replaced);
    rebuilt = rebuilt.slice(0, canonical.start) + replaced + rebuilt.slice(canonical.end);
  }
  expect(rebuilt).toBe(source);
});

holds(
  'stored changes restore the map, in any unit',
  texts,
  chains,
  units,
  (text, steps, offsets) => {
    const result = clean(text, steps);
    const changes = [...cleanInParts(text, steps, { offsets })].flatMap((part) => part.changes);
    const restored = restore(result.text, changes, { offsets });
    const spans = spansIn(result.text);
    expect(restored.analysisText).toBe(text);
    expect(spans.map(restored.toSource)).toEqual(spans.map(result.toSource));
  },
);

holds('a span loses nothing on the way to the source and back', texts, chains, (text, steps) => {
  const { toSource, toCanonical, ...result } = clean(text, steps);
  // An insertion has no source to stand for it.
  if (result.changes.some(({ replaced }) => replaced === '')) return;
  const shrunk = spansIn(result.text).filter((span) => {
    const back = toCanonical(toSource(span));
    return span.start < span.end && (back.start > span.start || back.end < span.end);
  });
  expect(shrunk).toEqual([]);
});

const word = stringOf([...BASES, 'e\u0301', 'a\xad', 'a-\n', 'a\u200b']).map(
  (middle) => `b${middle}c`,
);
const gap = stringOf([' ', '\t', '\xa0', '\n', ' \u200b'], { minLength: 1 });

holds(
  'a span of whole words covers the same words, and comes back unchanged',
  fc.array(fc.tuple(gap, word), { minLength: 1 }),
  chainsOf([...WORD_STEPS, 'dehyphenate', PATTERNS[0]]),
  fc.nat(),
  fc.nat(),
  (items, steps, a, b) => {
    const [first, last] = [a % items.length, b % items.length].sort((x, y) => x - y);
    const upTo = (count) => items.slice(0, count).flat().join('');
    const text = upTo(items.length);
    const span = { start: upTo(first).length + items[first][0].length, end: upTo(last + 1).length };
    const result = clean(text, steps);
    const canonical = result.toCanonical(span);
    expect(slice(result.text, canonical)).toBe(clean(slice(text, span), steps).text);
    expect(result.toSource(canonical)).toEqual(span);
  },
);
