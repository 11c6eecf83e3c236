import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { extremeTexts, udhrParagraphs } from '@layout/fixtures';
import hyphenopoly from 'hyphenopoly';
import { describe, expect, test } from 'vitest';
import { hyphenationLanguages, loadHyphenator } from '../src/index.js';
import { matchLanguage } from '../src/languages.js';

const cut = (word, offsets) =>
  [0, ...offsets].map((start, index) => word.slice(start, offsets[index])).join('·');

/** Expects a word to break at its dots and nowhere else. */
async function expectBreaks(language, dotted, options) {
  const word = dotted.replaceAll('·', '');
  expect(cut(word, (await loadHyphenator(language, options))(word))).toBe(dotted);
}

describe('breaks', () => {
  test.each([
    ['en', 'hy·phen·ation'],
    ['en', 'HY·PHEN·ATION'],
    ['en', ''],
    ['en', 'table'],
    ['en', '“un·der·stand·ing-hy·phen·ation,”'],
    ['en', '😀𝐀 hy·phen·ation'],
    ['en', '𐐀hyphenation'],
    ['en', 'переносы'],
    ['de', 'STRA·ẞEN·BAHN'],
    ['de', 'U\u0308ber·pru\u0308·fung'],
    ['de', 'Grund·stücks·ver·kehrs·ge·neh·mi·gungs·zu·stän·dig·keits·über·tra·gungs·ver·ord·nung'],
    ['it', 'uni·ver·si·tà'],
    ['ru', 'до·ро\u0301·га'],
    ['tr', 'İS·TAN·BUL'],
    ['el', 'ΆΝ·ΘΡΩ·ΠΟΣ'],
    ['uk', "ком·п'ю·тер"],
    ['uk', 'КОМ·П’Ю·ТЕР'],
    ['uk', 'обʼ·єд·на·н·ня'],
    ['it', 'que·st’an·no'],
    ['fr', "'au·jour·d'hui'"],
    ['en', "shouldn't"],
    ['hi', 'अ·धि·का·र'],
    ['hi', 'किया'],
  ])('%s: %s', (language, dotted) => expectBreaks(language, dotted));

  test('a long word has no seams', () =>
    expectBreaks('de', `${'Ver·si·che·rungs·ge·sell·schafts·'.repeat(30)}ver·trag`));

  test("an author's soft hyphen overrides patterns and exceptions", async () => {
    await expectBreaks('en', 'hyph\u00ad·enation', { exceptions: ['hy-phenation'] });
    await expectBreaks('en', '\u00adhyphenation\u00ad');
    await expectBreaks('en', 'hyphenation\u00ad\u00ad\u200d');
  });

  test.each([
    ['en-us', 'eng'],
    ['de', 'deu_1996'],
    ['fr', 'fra'],
    ['ru', 'rus'],
    ['hu', 'hun'],
    ['fi', 'fin'],
    ['uk', 'ukr'],
    ['gu', 'guj'],
    ['ta', 'tam'],
    ['te', 'tel'],
    ['hi', 'hin'],
  ])("%s agrees with Hyphenopoly's own wrapper on real text", async (language, code) => {
    const loaderSync = (file, folder) => readFileSync(new URL(file, folder));
    const settings = { require: [language], sync: true, hyphen: '·', loaderSync };
    const reference = hyphenopoly.config(settings).get(language);
    const hyphenate = await loadHyphenator(language);
    const words = udhrParagraphs(code)
      .join(' ')
      .replaceAll('’', "'")
      .match(/[\p{L}\p{M}]+(?:'\p{L}+)*/gu)
      // Hyphenopoly ends a word at a mark that the patterns lack, where we pass over the mark.
      .filter((word) => !/\u093c|\u0949/.test(word.normalize('NFD')));
    expect(words.map((word) => cut(word, hyphenate(word)))).toEqual(words.map(reference));
  });

  test.each(Object.entries(extremeTexts(50_000)))('extreme text: %s', async (_, text) => {
    const offsets = (await loadHyphenator('en'))(text);
    const inOrder = offsets.every((offset, index) => offset > (offsets[index - 1] ?? 0));
    expect(inOrder && !(offsets.at(-1) >= text.length)).toBe(true);
  });
});

describe('options', () => {
  test.each([
    [{ minWordLength: 5 }, 'ta·ble'],
    [{ minWordLength: 12 }, 'hyphenation'],
    [{ leftMin: 3 }, 'hyphen·ation'],
    [{ rightMin: 6 }, 'hy·phenation'],
    [{ leftMin: 0, rightMin: 0 }, 'elec·tric·ity'],
    [{ exceptions: ['hyphenation'] }, 'Hyphenation'],
    [{ exceptions: ['a-b-c'] }, 'A·B·C'],
    [{ exceptions: ['ré-su-mé'] }, 're\u0301·su·me\u0301'],
    [{ exceptions: ['𐐨-𐐩'] }, '𐐀·𐐁'],
  ])('%j: %s', (options, dotted) => expectBreaks('en', dotted, options));

  test('Turkish exceptions match Turkish capitals', () =>
    expectBreaks('tr', 'IŞIK·İ', { exceptions: ['ışık-i'] }));

  test.each([
    [["aujour-d'hui"], 'Aujour·d’hui'],
    [['Alembert'], "d'Alembert"],
    [['ins-truction'], 'l’ins·truction'],
    [['lorsqu'], "lorsqu'il"],
  ])('exceptions and apostrophes: %j, %s', (exceptions, dotted) =>
    expectBreaks('fr', dotted, { exceptions }),
  );

  test('each hyphenator keeps its own', async () => {
    const both = await Promise.all([loadHyphenator('en', { leftMin: 4 }), loadHyphenator('en')]);
    expect(both.map((hyphenate) => hyphenate('hyphenation'))).toEqual([[6], [2, 6]]);
  });

  test.each([
    [1, {}],
    ['en', null],
    ['en', { leftMin: -1 }],
    ['en', { rightMin: '2' }],
    ['en', { minWordLength: NaN }],
    ['en', { exceptions: 'ta-ble' }],
    ['en', { exceptions: ['ta-ble, pro-ject'] }],
    ['en', { exceptions: ['table-'] }],
    ['en', { exceptions: [1] }],
  ])('refuses %j, %j', (language, options) =>
    expect(loadHyphenator(language, options)).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' }),
  );
});

describe('languages', () => {
  test("are all of Hyphenopoly's, and each loads", async () => {
    expect(hyphenationLanguages()).toEqual(hyphenopoly.supportedLanguages);
    for (const language of hyphenationLanguages()) {
      expect(matchLanguage(language)).toBe(language);
      expect((await loadHyphenator(language))('a')).toEqual([]);
    }
  });

  test.each([
    ['en', 'en-us'],
    ['en_US', 'en-us'],
    ['EN_gb.UTF-8', 'en-gb'],
    ['en-Latn-AU', 'en-gb'],
    ['de-DE', 'de'],
    ['deu', 'de'],
    ['de-CH-1996', 'de'],
    ['pt-BR', 'pt'],
    ['el-GR', 'el-monoton'],
    ['sr-Latn-RS', 'sh-latn'],
    ['sr_RS@latin', 'sh-latn'],
    ['sr', 'sr-cyrl'],
  ])('%s is %s', (tag, name) => expect(matchLanguage(tag)).toBe(name));

  test.each([
    ['em-us', 'are en-us'],
    ['german', 'are de,'],
    ['zh', 'are zh-latn-pinyin'],
    ['de-1901', 'for "de-1901"'],
    ['de-DE-1901', 'for "de-DE-1901"'],
    ['DEU_ch_1901', 'for "DEU_ch_1901"'],
    ['', 'for ""'],
    ['constructor', 'for "constructor"'],
    ['../de', 'for "../de"'],
  ])('%j is unknown', (tag, hint) =>
    expect(loadHyphenator(tag)).rejects.toMatchObject({
      code: 'UNKNOWN_LANGUAGE',
      message: expect.stringContaining(hint),
    }),
  );
});

describe('loading', () => {
  test('works through require', () => {
    const script = `require('@layout/hyphenate').loadHyphenator('en').then((h) => console.log(h('hyphenation').join()))`;
    expect(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' })).toBe('2,6\n');
  });

  test('browsers get the same patterns as Node', async () => {
    const { resolve } = createRequire(import.meta.url);
    for (const language of hyphenationLanguages()) {
      const { default: embedded } = await import(`../dist/wasm/${language}.base64.js`);
      const installed = readFileSync(resolve(`hyphenopoly/patterns/${language}.wasm`), 'base64');
      expect(embedded === installed, language).toBe(true);
    }
  });
});
