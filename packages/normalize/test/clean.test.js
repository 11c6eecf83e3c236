import { LayoutError } from '@layout/core';
import { udhrCodes, udhrParagraphs } from '@layout/fixtures';
import { describe, expect, test } from 'vitest';
import { clean, cleanInParts, restore } from '../src/index.js';

const FORMS = ['nfc', 'nfd', 'nfkc', 'nfkd'];
const span = (start, end) => ({ start, end });

/** Each change as the text before and after it. */
function pairsOf(source, steps) {
  const { text, changes } = clean(source, steps);
  return changes.map(({ replaced, canonical }) => [
    replaced,
    text.slice(canonical.start, canonical.end),
  ]);
}

describe('normal forms', () => {
  const translations = udhrCodes().map((code) => [code, udhrParagraphs(code).join('\n')]);
  const codePoints = Array.from({ length: 0x30000 }, (_, code) => String.fromCodePoint(code));
  const everything = codePoints.join('');

  test.each(FORMS)('%s equals normalize on every translation and code point', (form) => {
    const wrong = [
      ...translations,
      ['all', everything],
      ['decomposed', everything.normalize('NFD')],
    ]
      .filter(([, source]) => {
        const { text, changes } = clean(source, [form]);
        const expected = source.normalize(form.toUpperCase());
        return text !== expected || restore(text, changes).analysisText !== source;
      })
      .map(([code]) => code);
    expect(wrong).toEqual([]);
  });

  test('a change is one combining sequence', () => {
    expect(pairsOf('re\u0301sume\u0301s', ['nfc'])).toEqual(Array(2).fill(['e\u0301', 'é']));
    expect(pairsOf('aq\u0307\u0323b', ['nfd'])).toEqual([['q\u0307\u0323', 'q\u0323\u0307']]);
    expect(pairsOf('ﬁ①ｶﾞ', ['nfkc'])).toEqual([
      ['ﬁ', 'fi'],
      ['①', '1'],
      ['ｶﾞ', 'ガ'],
    ]);
    const jamo = ['한', '국'].map((syllable) => [syllable.normalize('NFD'), syllable]);
    expect(pairsOf('한국'.normalize('NFD'), ['nfc'])).toEqual(jamo);
  });

  test('a million marks out of order are sorted', () => {
    const { text } = clean(`q${'\u0301\u0323'.repeat(500_000)}`, ['nfc']);
    expect(text === `q${'\u0323'.repeat(500_000)}${'\u0301'.repeat(500_000)}`).toBe(true);
  });
});

test.each([
  ['casefold', 'Straße ẞ ΟΔΟΣ οδος İı ﬃ ǰ 𐐀', 'strasse ss οδοσ οδοσ i̇ı ffi j\u030c 𐐨'],
  ['casefold', 'Ꭰꭰ', 'ᎠᎠ'],
  ['accents', 'Café Việt cafe\u0301 Ἀθῆναι ёж за\u0301мок', 'Cafe Viet cafe Αθηναι еж замок'],
  ['accents', 'हिन्दी שָׁלוֹם مُحَمَّد が น้ำ 한 ≠ 1️⃣ ø \u2126'],
  ['invisible', '\ufeffso\xadft\u200b \u202eab\u202c\u2066c\u2069\u200f\u061c\u2060', 'soft abc'],
  ['invisible', 'می\u200cخواهم क्\u200dष 👩‍🚀 ❤️ 🏴󠁧󠁢󠁳󠁣󠁴󠁿 ᠠ\u180eᠠ'],
  ['dehyphenate', 'ex-\nam\u2010\r\nple при- \n  мер so\xad\nft', 'example пример soft'],
  ['dehyphenate', 'Anglo-\nSaxon 3-\nfold a -\nb a--\nb one-\n\ntwo well-known end-\n'],
  ['dehyphenate', 'pre-\nand post-war, Ein-\r\n  und Ausgang, Haupt-\noder Neben, in-\nand/or out'],
  ['dehyphenate', 'col-\nor m-\nandate oper\xad\nand z-\nundá', 'color mandate operand zundá'],
  ['controls', 'a\0b\x07\x1f\x7f\x80\x9fc', 'abc'],
  ['controls', '\t\n\v\f\r\x85\u200b\u2028 [31m'],
  ['controls', '\x1b[1;38:5:9mred\x1b[m\x1b[?25l\x1b[2 q\x9b0m \x1b(Ba\x1b7b', 'red ab'],
  ['controls', '\x1b]8;;http://a/é\x1b\\link\x1b]8;;\x07\x1bPq#0\x1b\\\x9d0;title\x9c', 'link'],
  ['controls', '\x1bPtmux;\x1b\x1b]0;title\x07\x1b\\a\x1bkname\x1b\\', 'a'],
  // An unfinished sequence takes no text with it, and nor does UTF-8 that was read as Latin-1.
  ['controls', '\x1b]0;one\ntwo\x07 \x1b[3 four\x1b', ']0;one\ntwo [3 four'],
  ['controls', 'â\x80\x9d said â\x80\x9c mÄ\x9bsto', 'â said â mÄsto'],
  ['trim', '\n\x85 a \n b\u3000\r\n', 'a \n b'],
  ['trim', ' \n', ''],
  ['trim', '\ufeffa'],
])('%s: %j', (step, source, expected = source) => {
  expect(clean(source, [step])).toMatchObject({ text: expected, changed: expected !== source });
});

test('controls removes each control that is not white space, and nothing else', () => {
  const all = Array.from({ length: 0x3000 }, (_, code) => `${String.fromCharCode(code)}é`).join('');
  expect(clean(all, ['controls']).text).toBe(all.replace(/(?!\p{White_Space})\p{Cc}/gu, ''));
});

test('controls takes millions of unfinished sequences, and a picture of millions of bytes', () => {
  expect(clean('\x1b]1'.repeat(1e6), ['controls']).text).toHaveLength(2e6);
  expect(clean(`語\x1b]1337;${'A'.repeat(16e6)}\x07`, ['controls']).text).toBe('語');
});

test('millions of spaces after a hyphen split no word', () => {
  expect(clean(`語-${' '.repeat(16e6)}`, ['dehyphenate']).changed).toBe(false);
});

test('a pattern replaces every match, and is left as it was', () => {
  const pattern = /(\d+)%/;
  pattern.lastIndex = 3;
  expect(clean('1% 20%', [{ pattern, replacement: '$1 pc' }]).text).toBe('1 pc 20 pc');
  expect(pattern.lastIndex).toBe(3);
});

describe('a chain', () => {
  test('runs in order', () => {
    expect(clean('a \u200b b', ['invisible', 'whitespace']).text).toBe('a b');
    expect(clean('a \u200b b', ['whitespace', 'invisible']).text).toBe('a  b');
    expect(clean('a  b', [])).toMatchObject({ text: 'a  b', changed: false, changes: [] });
  });

  test('joins changes that overlap, and drops those that were undone', () => {
    expect(
      pairsOf('É\xad \u200b ﬁ', ['nfkd', 'invisible', 'casefold', 'nfc', 'whitespace']),
    ).toEqual([
      ['É', 'é'],
      ['\xad', ''],
      [' \u200b ', ' '],
      ['ﬁ', 'fi'],
    ]);
    expect(pairsOf('é ﬁ', ['nfkd', 'nfc'])).toEqual([['ﬁ', 'fi']]);
  });

  test('never cuts a code point', () => {
    expect(pairsOf('😀', [{ pattern: /\ude00/, replacement: '\ude01' }])).toEqual([['😀', '😁']]);
    expect(pairsOf('\ud83d\xad\ude00', ['invisible'])).toEqual([['\ud83d\xad\ude00', '😀']]);
  });
});

describe('a span', () => {
  test('with an edge inside a replacement covers all of it', () => {
    const ligature = clean('a ﬁn', ['nfkc']);
    expect(ligature.toSource(span(2, 3))).toEqual(span(2, 3));
    expect(ligature.toSource(span(3, 5))).toEqual(span(2, 4));
    expect(ligature.toSource(span(3, 3))).toEqual(span(2, 2));
    expect(clean('cafe\u0301s', ['nfc']).toCanonical(span(0, 4))).toEqual(span(0, 4));
    expect(clean('cafe\u0301', ['accents']).toSource(span(0, 4))).toEqual(span(0, 5));
    const tag = clean('a<br>b', [{ pattern: /<br>/, replacement: ' ' }]);
    expect(tag.toCanonical(span(0, 3))).toEqual(span(0, 2));
  });

  test('with an edge inside a run of whitespace leaves it out', () => {
    const { toCanonical } = clean('a \u200b\xa0b', ['nfkc', 'invisible', 'whitespace']);
    expect([toCanonical(span(0, 2)), toCanonical(span(3, 5))]).toEqual([span(0, 1), span(2, 3)]);
  });

  test('takes in what was removed inside it, and not beside it', () => {
    const { toSource } = clean(' \u200bex-\nample\u200b ', ['invisible', 'dehyphenate', 'trim']);
    expect(toSource(span(0, 7))).toEqual(span(2, 11));
  });
});

test('parts join to the whole, however many changes there are', () => {
  const source = 'ﬁ😀  '.repeat(20_000);
  for (const steps of [['whitespace'], ['nfkc', 'whitespace']]) {
    const parts = [...cleanInParts(source, steps)];
    const { text, changes } = clean(source, steps);
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.map((part) => part.text).join('')).toBe(text);
    expect(JSON.stringify(parts.flatMap((part) => part.changes))).toBe(JSON.stringify(changes));
  }
});

test.each([
  [() => clean(1, []), 'text must be a string'],
  [() => clean('', 'nfc'), 'steps must be an array'],
  [() => clean('', ['NFC']), 'a step must be one of whitespace, trim'],
  [() => clean('', ['toString']), 'a step must be one of'],
  [() => clean('', [undefined]), 'a step must be one of'],
  [() => clean('', [{ pattern: 'a', replacement: '' }]), 'must be a RegExp'],
  [() => clean('', [{ pattern: /a/ }]), 'replacement must be a string'],
  [() => clean('a'.repeat(40), [{ pattern: /a/, replacement: 'b'.repeat(2 ** 20) }]), 'has over'],
  [() => restore('a', [{ canonical: span(0, 2), replaced: '' }]), 'from 0 to 1'],
  [() => restore('a', Array(2).fill({ canonical: span(0, 1), replaced: '' })), 'must not overlap'],
])('a bad call is refused: %#', (call, message) => {
  expect(call).toThrow(LayoutError);
  expect(call).toThrow(message);
});
