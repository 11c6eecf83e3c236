import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeField } from '../src/commands/normalize/field-text.js';
import { parseLine } from '../src/commands/normalize/json-line.js';
import { splitMembers } from '../src/commands/normalize/raw-json.js';
import { SeenIds } from '../src/commands/normalize/seen-ids.js';
import { mapSpans } from '../src/commands/normalize/spans.js';

const stringOf = (pieces) => fc.string({ unit: fc.constantFrom(...pieces) });

test('JSON comes apart into the members that a parser finds', () => {
  const tricky = stringOf('"\\:,{}[] a');
  const value = fc.oneof(fc.jsonValue(), tricky, fc.array(tricky), fc.dictionary(tricky, tricky));
  fc.assert(
    fc.property(
      fc.oneof(fc.dictionary(tricky, value), fc.array(value)),
      fc.nat(2),
      (container, indent) => {
        const json = ` ${JSON.stringify(container, null, indent)} `;
        const expected = Object.entries(JSON.parse(json)).map(([name, member]) => [
          Array.isArray(container) ? '' : name,
          member,
        ]);
        expect(splitMembers(json).map(({ name, value }) => [name, JSON.parse(value)])).toEqual(
          expected,
        );
      },
    ),
  );
});

test("a line's own JSON is reused only if it is what we would write", () => {
  const escapes = [...'"\\/bfnrt', 'u0041', 'ud800', 'ufeff'].map((name) => `\\${name}`);
  const parse = (json) =>
    parseLine(`{"id":1,"text":"${json}"}`, 'utf-8', { idField: 'id', textField: 'text' });
  expect(parse('a\\n\\"é').analysisJson).toBe('"a\\n\\"é"');
  fc.assert(
    fc.property(stringOf([...'ur/é😀\x7f\u2028\ufeff', ...escapes]), (json) => {
      const { analysisText, analysisJson } = parse(json);
      expect([undefined, JSON.stringify(analysisText)]).toContain(analysisJson);
    }),
  );
});

test('a mapped annotation covers the same words', () => {
  const part = stringOf([...'aé😀 \t\xa0\r\n', '\r\n']);
  const words = (text) => text.split(/\s+/).filter(Boolean);
  const split = {
    codepoint: (text) => [...text],
    utf16: (text) => text.split(''),
    utf8: (text) => [...Buffer.from(text)],
  };
  fc.assert(
    fc.property(
      fc.constantFrom('', '\ufeff'),
      part,
      part,
      part,
      fc.constantFrom(...Object.keys(split)),
      (mark, before, inside, after, unit) => {
        const text = decodeField(mark + before + inside + after);
        const spans = [
          [split[unit](mark + before).length, split[unit](mark + before + inside).length],
        ];
        const [[start, end]] = JSON.parse(mapSpans(spans, JSON.stringify(spans), text, unit));
        const covered = split[unit](text.analysis.replace(/[^\S\n]+/g, ' ')).slice(start, end);
        expect(words(unit === 'utf8' ? String(Buffer.from(covered)) : covered.join(''))).toEqual(
          words(inside),
        );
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
