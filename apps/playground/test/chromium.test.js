// docs/browsers.md has the method and the figures. All fonts but DejaVu are Debian's.
import { createRequire } from 'node:module';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from './browser.js';
import { compareWithChromium } from './compare.js';

const DEJAVU = [createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf')];
const noto = (name) => `/usr/share/fonts/truetype/noto/Noto${name}-Regular.ttf`;
/** Noto Sans follows, so that Chromium takes nothing from a font of the system's. */
const withLatin = (file) => [file, noto('Sans')];
const GARAMOND = ['/usr/share/fonts/opentype/ebgaramond/EBGaramond12-Regular.otf'];
const AMIRI = ['/usr/share/fonts/opentype/fonts-hosny-amiri/Amiri-Regular.ttf'];
const CJK = ['/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc'];
const RTL = { direction: 'rtl' };

const browser = await launchChromium();
afterAll(() => browser.close());

const words = new Intl.Segmenter('my', { granularity: 'word' });

/** The differences whose cause docs/browsers.md names. Each gets the first line that differs. */
const CAUSES = {
  /** After it has cut a word, Chromium looks for dictionary words in the rest. */
  wordsAfterCut: ({ before, ours, chromium }) =>
    ours.startsWith(chromium) &&
    words.segment(before + ours).containing(before.length).index < before.length,
  /** Chromium puts letter spacing inside some conjuncts, so less fits on a line that has one. */
  spacedConjunct: ({ ours, chromium }) => ours.startsWith(chromium) && ours.includes('\u094d'),
};

/** Compares each row, and prints the table. Each must agree on 98%, apart from its named cause. */
async function compareAll(rows, common) {
  const results = {};
  for (const [name, code, fonts, options, cause] of rows) {
    const comparison = { ...common, code, fonts, options: { ...common.options, ...options } };
    const result = await compareWithChromium(browser, comparison);
    const unexplained = result.differences.filter((difference) => !cause?.(difference));
    results[name] = {
      ...result,
      explained: result.differences.length - unexplained.length,
      unexplained,
    };
  }
  console.log(`Chromium ${browser.version()}, at ${common.widths.join(', ')} px`);
  console.table(results, ['paragraphs', 'same', 'explained', 'carets', 'worstCaret', 'worstAt']);
  console.log(Object.values(results).flatMap(({ unexplained }) => unexplained));
  for (const [name, { paragraphs, same, explained, worstCaret }] of Object.entries(results)) {
    expect.soft((same + explained) / paragraphs, name).toBeGreaterThanOrEqual(0.98);
    expect.soft(worstCaret, name).toBeLessThanOrEqual(1);
  }
  const total = (key) => Object.values(results).reduce((sum, result) => sum + result[key], 0);
  expect((total('same') + total('explained')) / total('paragraphs')).toBeGreaterThanOrEqual(0.99);
}

const IN_DEJAVU = [
  ['English', 'eng', DEJAVU],
  ['German', 'deu_1996', DEJAVU],
  ['Russian', 'rus', DEJAVU],
  ['Hebrew', 'heb', DEJAVU, RTL],
  ['Arabic', 'arb', DEJAVU, RTL],
];

test("greedy layout gives Chromium's lines, and carets within 1 px of its own", async () => {
  await compareAll(IN_DEJAVU, {
    widths: [200, 360, 640],
    comparesCarets: true,
  });
});

test('so it does in fonts that shape much, also where words are cut', async () => {
  const rows = [
    ['English, EB Garamond', 'eng', GARAMOND],
    ['German, EB Garamond', 'deu_1996', GARAMOND],
    ['Arabic, Amiri', 'arb', AMIRI, RTL],
    ['Urdu, Nastaliq', 'urd', withLatin(noto('NastaliqUrdu')), RTL],
    ['Hindi', 'hin', withLatin(noto('SansDevanagari'))],
    ['Bengali', 'ben', withLatin(noto('SansBengali'))],
    ['Tamil', 'tam', withLatin(noto('SansTamil'))],
    ['Burmese', 'mya', withLatin(noto('SansMyanmar')), {}, CAUSES.wordsAfterCut],
    ['Tibetan', 'bod', withLatin(noto('SerifTibetan'))],
    ['Thai', 'tha', withLatin(noto('SansThai'))],
    ['Chinese', 'cmn_hans', CJK],
    ['Japanese', 'jpn', CJK],
    ['Korean', 'kor', CJK, { language: 'ko' }],
  ];
  await compareAll(rows, { widths: [70, 210, 430] });
});

test('Khmer and Lao differ only by the dictionaries of Node and Chromium', async () => {
  const rows = [
    ['Khmer', 'khm', withLatin(noto('SansKhmer'))],
    ['Lao', 'lao', withLatin(noto('SansLao'))],
  ];
  const widths = [70, 210, 430];
  await compareAll(rows, { widths, sharesDictionary: true });

  // What a user of Node gets. It depends on two versions of ICU, so it is printed and has no floor.
  const inNode = {};
  for (const [name, code, fonts] of rows) {
    inNode[name] = await compareWithChromium(browser, { code, fonts, widths });
  }
  console.log(`With the dictionaries of Node's ICU ${process.versions.icu}`);
  console.table(inNode, ['paragraphs', 'same']);
});

test("letter and word spacing give Chromium's lines", async () => {
  const rows = [
    ...IN_DEJAVU,
    ['English, EB Garamond', 'eng', GARAMOND],
    ['Hindi', 'hin', withLatin(noto('SansDevanagari')), {}, CAUSES.spacedConjunct],
  ];
  const options = { letterSpacing: 1.5, wordSpacing: 3 };
  await compareAll(rows, { widths: [210, 430], options });
});

test('justified and trimmed Chinese and Japanese have its carets', async () => {
  const marks = [
    '他說：「你好」，（大家）。「春」「夏」「秋」「冬」是四季（『詩經』、『楚辭』）。她問：「真的嗎？」「是的。」',
    '新しい Web ブラウザで「設定」・「表示」を開き、version 2 の項目（「文字」）を選びます。それから OK を押す。',
    '我们用 Unicode 标准和CSS规则排版，（例如 text-align）「两端对齐」、《标点挤压》。',
  ];
  const rows = [
    ['Chinese', 'cmn_hans', CJK],
    ['Japanese', 'jpn', CJK],
    ['With spaces and brackets', marks, CJK],
  ];
  const options = { align: 'justify', punctuation: 'trim' };
  await compareAll(rows, {
    widths: [121, 153, 210, 430],
    options,
    comparesCarets: true,
  });
});
