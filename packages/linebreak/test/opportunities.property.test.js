import {
  classifyCodePoints,
  interpret,
  lineRules,
  loadLineProperties,
  tailor,
} from '@layout/unicode';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { breakOpportunities } from '../src/index.js';

const propertiesOf = await loadLineProperties();
const { samples } = classifyCodePoints((codePoint) => JSON.stringify(propertiesOf(codePoint)));

const character = fc.oneof(
  fc.constantFrom(...samples.map((codePoint) => String.fromCodePoint(codePoint))),
  // The characters of the rules with long contexts, so that those come up often.
  fc.constantFrom(...' \u0301\u200d“”"$(.1)-א漢◌ᬅ᭄ᯀ᯲🇦'),
  fc.integer({ min: 0, max: 0x10ffff }).map((codePoint) => String.fromCodePoint(codePoint)),
);
const text = fc.string({ unit: character, maxLength: 40, size: 'max' });
const tailoring = fc.record({
  lineBreak: fc.constantFrom('strict', 'normal', 'loose'),
  wordBreak: fc.constantFrom('normal', 'keep-all', 'break-all'),
});

test('the compiled table breaks where the interpreted rules do', () => {
  fc.assert(
    fc.property(text, tailoring, (text, options) => {
      const classify = (codePoint) => tailor(propertiesOf(codePoint), options);
      expect(breakOpportunities(text, options)).toEqual(interpret(lineRules, classify, text));
    }),
  );
});
