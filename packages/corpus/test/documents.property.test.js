import { cleanInParts } from '@layout/normalize';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DocumentChecker } from '../src/documents/documents.js';
import { parseObject } from '../src/documents/json-line.js';
import { SeenIds } from '../src/documents/seen-ids.js';
import { editLine } from '../src/documents/raw-json.js';
import { traceSpans } from '../src/index.js';

const stringOf = (pieces) => fc.string({ unit: fc.constantFrom(...pieces) });
const check = (input, options = {}) => [...new DocumentChecker(options).check(input)][0];

const SPLIT = {
  codepoint: (text) => [...text],
  utf16: (text) => text.split(''),
  utf8: (text) => [...Buffer.from(text)],
};
const marks = fc.constantFrom('', '\ufeff');
const units = fc.constantFrom(...Object.keys(SPLIT));
const part = stringOf([...'aéﬁ😀 \t\xa0\u200b\r\n', '\r\n']);

/** A text of three parts, with a span on the middle one. */
function annotated([before, inside, after], unit) {
  const span = [before, before + inside].map((text) => SPLIT[unit](text).length);
  return { documentId: 'd', text: before + inside + after, spans: [span] };
}

test('JSON comes apart into the members that a parser finds', () => {
  const tricky = stringOf('"\\:,{}[] a/*\u2028');
  const value = fc.oneof(fc.jsonValue(), tricky, fc.array(tricky), fc.dictionary(tricky, tricky));
  fc.assert(
    fc.property(
      fc.oneof(fc.dictionary(tricky, value), fc.array(value)),
      fc.nat(2),
      (it, indent) => {
        const json = ` ${JSON.stringify({ it }, null, indent)} `;
        const [{ members }] = parseObject(json).find('it');
        const expected = Object.entries(JSON.parse(json).it);
        expect(members.map(({ name, json }) => [name, JSON.parse(json)])).toEqual(expected);
        const edited = editLine(json, new Map(members.map((member) => [member, '7'])));
        const sevens = expected.map(([name]) => [name, 7]);
        const shape = Array.isArray(it) ? sevens.map(() => 7) : Object.fromEntries(sevens);
        expect(edited).toBe(` ${JSON.stringify({ it: shape }, null, indent)} `);
      },
    ),
  );
});

test('a string with millions of escapes is one member', () => {
  const { members } = parseObject(JSON.stringify({ a: '"\n'.repeat(2e6), b: 1 }));
  expect(members.map(({ json }) => json.length)).toEqual([8e6 + 2, 1]);
});

test("a line's own JSON is reused only if it is what we would write", () => {
  const escapes = [...'"\\/bfnrt', 'u0041', 'ud800', 'ufeff'].map((name) => `\\${name}`);
  const parse = (json) => check({ jsonLines: `{"id":1,"text":"${json}"}` });
  expect(parse('a\\n\\"é').analysisJson).toBe('"a\\n\\"é"');
  fc.assert(
    fc.property(stringOf([...'ur/é😀\x7f\u2028\ufeff', ...escapes]), (json) => {
      const { analysisText, analysisJson } = parse(json);
      expect([undefined, JSON.stringify(analysisText)]).toContain(analysisJson);
    }),
  );
});

test('a mapped annotation covers the same words', () => {
  const words = (text) => text.split(/\s+/).filter(Boolean);
  fc.assert(
    fc.property(marks, part, part, part, units, (mark, before, inside, after, offsets) => {
      const input = annotated([mark + before, inside, after], offsets);
      const { analysisText, spans } = check(input, { offsets });
      const [[start, end]] = JSON.parse(spans);
      const covered = SPLIT[offsets](analysisText.replace(/[^\S\n]+/g, ' ')).slice(start, end);
      const text = offsets === 'utf8' ? String(Buffer.from(covered)) : covered.join('');
      expect(words(text)).toEqual(words(inside));
    }),
  );
});

test('an annotation of whole words is traced back to where it was', () => {
  const chains = fc.shuffledSubarray(['nfkc', 'nfd', 'invisible', 'whitespace', 'trim', 'accents']);
  fc.assert(
    fc.property(
      marks,
      part,
      part,
      part,
      units,
      chains,
      (mark, before, inside, after, offsets, steps) => {
        const input = annotated([mark + before, `é${inside}ﬁ`, after], offsets);
        const { analysisText, source, spans } = check(input, { offsets, steps });
        const parts = [...cleanInParts(analysisText, steps, { offsets })];
        const record = {
          canonicalText: parts.map(({ text }) => text).join(''),
          changes: parts.flatMap(({ changes }) => changes),
          offsetUnit: offsets,
          source,
        };
        expect(traceSpans(record, JSON.parse(spans))).toEqual(input.spans);
      },
    ),
  );
});

test('the set of IDs agrees with a Set as its tables grow', () => {
  const ids = new SeenIds();
  const reference = new Set();
  fc.assert(
    fc.property(fc.array(stringOf('abc\ud800\ufffd\udfff'), { minLength: 100 }), (batch) =>
      batch.every((id) => ids.add(id) === reference.size < reference.add(id).size),
    ),
    { endOnFailure: true },
  );
});
