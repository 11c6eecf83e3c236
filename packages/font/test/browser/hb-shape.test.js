// Our glyphs and positions, from the table of pairs and the word cache, beside a full HarfBuzz's.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { udhrParagraphs } from '@layout/fixtures';
import { expect, onTestFinished, test } from 'vitest';
import { loadFont } from '../../src/index.js';
import { bareFace, seeded } from '../bare-harfbuzz.js';
import { dejavu, symbolOtf, withoutTable } from '../fonts.js';
import { PROSE } from '../samples.js';
import { debianFonts, FONTS } from './debian-fonts.js';

const HARD_CASES = [
  'AVATAR To A\u00adV A\u200cV',
  'Q\u0301 x\u0323\u0302\u0301 g\u0327 n\u031b a\u035cb b\u0345 A\u0323V',
  'a\u2009b\u2003c\u2007d\u2008e\u202ff\u200ag',
  'שָׁלוֹם בְּרֵאשִׁית',
  'بِسْمِ اللَّهِ',
];

/** Each text must be of one script. */
async function expectAsHbShape(file, texts, features = {}) {
  const { shaper } = (await loadFont(readFileSync(file), { features })).shaping;
  const switches = Object.entries(features).map(([tag, value]) => `${tag}=${value}`);
  const flags = ['--text-file=-', '--no-glyph-names', '--output-format=json', '--language=und'];
  const input = `${texts.join('\n')}\n`;
  const output = execFileSync('hb-shape', [file, ...flags, `--features=${switches}`], { input });
  const lines = String(output).trim().split('\n');
  expect(lines).toHaveLength(texts.length);
  texts.forEach((text, index) => {
    const wanted = JSON.parse(lines[index]);
    const isRtl = wanted[0].cl > wanted.at(-1).cl;
    if (isRtl) wanted.reverse();
    const shaped = shaper.shape(text, { start: 0, end: text.length }, isRtl ? 'rtl' : 'ltr', false);
    const found = shaped.glyphs(0, text.length);
    const spelled = found.map((g) => `${g.id} ${g.advance} ${g.xOffset},${g.yOffset}`);
    expect(spelled, text).toEqual(wanted.map((g) => `${g.g} ${g.ax} ${g.dx},${g.dy}`));
  });
}

/** Prose and hard cases that the font has, and words of its last letters, which are its own script's. */
async function samplesFor(file) {
  const { shaper } = (await loadFont(readFileSync(file))).shaping;
  const all = Array.from(bareFace(shaper.faces[0]).collectUnicodes(), (each) =>
    String.fromCodePoint(each),
  );
  const has = new Set(all);
  const letters = all.filter((each) => /\p{Letter}/u.test(each));
  const own = (
    letters.length > 0 ? letters : all.filter((each) => /[\p{Symbol}\p{Number}]/u.test(each))
  ).slice(-60);
  const texts = [...PROSE.map(([, text]) => text), ...HARD_CASES]
    // Where a font lacks a hyphen or a letter, hb-shape draws a box, and we may do better.
    .filter((text) => [...text].every((each) => has.has(each) || /[\p{Zs}\p{Cf}]/u.test(each)))
    .concat(own.map((each, index) => (index % 4 === 3 ? `${each} ` : each)).join(''));
  return texts.flatMap((text) =>
    shaper
      .shape(text, { start: 0, end: text.length })
      .items.map(({ start, end }) => text.slice(start, end)),
  );
}

test.each(debianFonts.filter((file) => !file.includes('Emoji')))('%s', async (file) => {
  // Debian's HarfBuzz 6 turns calt off for all Korean, and ours only for jamo. It widens these fonts' spaces.
  await expectAsHbShape(file, await samplesFor(file), file.includes('CJK') ? { calt: 0 } : {});
});

/** Each upright item of some texts, as we shape it from top to bottom and as hb-shape does. */
async function expectUprightAsHbShape(file, texts, language) {
  const shaper = (await loadFont(readFileSync(file), { language })).shaping.shaper.vertical();
  const parts = texts.flatMap((text) => {
    const shaped = shaper.shape(text, { start: 0, end: text.length }, 'ltr', false);
    return shaped.items
      .filter(({ isUpright }) => isUpright)
      .map(({ start, end }) => ({
        text: text.slice(start, end),
        glyphs: shaped.glyphs(start, end),
      }));
  });
  expect(parts.length).toBeGreaterThanOrEqual(texts.length / 2);
  const flags = ['--text-file=-', '--no-glyph-names', '--output-format=json', '--direction=ttb'];
  const input = `${parts.map(({ text }) => text).join('\n')}\n`;
  const output = execFileSync('hb-shape', [file, ...flags, `--language=${language}`], { input });
  const lines = String(output).trim().split('\n');
  parts.forEach(({ text, glyphs }, index) => {
    const found = glyphs.map((g) => `${g.id} ${-g.advance} ${g.yOffset},${-g.xOffset}`);
    expect(found, text).toEqual(
      JSON.parse(lines[index]).map((g) => `${g.g} ${g.ay} ${g.dx},${g.dy}`),
    );
  });
}

test.each([
  ['Sans', 'jpn', 'ja'],
  ['Serif', 'jpn', 'ja'],
  ['Sans', 'cmn_hans', 'zh-Hans'],
  ['Serif', 'cmn_hant', 'zh-Hant'],
  ['Sans', 'kor', 'ko'],
])('upright text in Noto %s CJK: %s', (style, code, language) => {
  const marks = '「ちょっと、コーヒー。」（㍿）〜！？：〳〵〱か\u309a葛\u{e0100}𠮟';
  const file = join(FONTS, `opentype/noto/Noto${style}CJK-Regular.ttc`);
  return expectUprightAsHbShape(file, [...udhrParagraphs(code).slice(0, 30), marks], language);
});

function written(bytes) {
  const folder = mkdtempSync(join(tmpdir(), 'fonts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'font'), bytes);
  return join(folder, 'font');
}

test.each([
  [
    'Latin',
    'AVTWYaeoqxy.,',
    '\u0300\u0301\u0302\u0308\u030c\u0315\u031b\u0323\u0327\u0328\u0331\u0338\u035c\u0361',
  ],
  // With no alef, since hb-shape would put a presentation form in place of it and its vowel.
  ['Hebrew', 'בגדהלמנ', '\u05b0\u05b4\u05b7\u05b8\u05b9\u05bd\u05c1\u05c2'],
  ['Arabic', 'بتدرسعم', '\u064b\u064d\u064e\u064f\u0650\u0651\u0652\u0670'],
])(
  'random %s words with marks, in a font whose GPOS is taken away',
  async (name, letters, marks) => {
    const { below, pick, times } = seeded(name);
    const letter = () => pick(letters) + times(below(2) * below(4), () => pick(marks)).join('');
    const texts = times(200, () => times(8, () => times(2 + below(4), letter).join('')).join(' '));
    await expectAsHbShape(written(withoutTable(dejavu('Sans'), 'GPOS')), texts);
  },
);

test('a symbol-encoded font', () => expectAsHbShape(written(symbolOtf()), ['A', 'AA', '\uf041']));

test('Bitstream Vera is kerned by its old table, unless that is turned off', async () => {
  const file = join(FONTS, 'truetype/ttf-bitstream-vera/Vera.ttf');
  expect((await loadFont(readFileSync(file), { size: 2048 })).measure('AVATAR To')).toBe(10505);
  await expectAsHbShape(file, ['AVATAR To'], { kern: 0 });
});
