// Texts and settings with which to try any real font.
import { udhrParagraphs } from '@layout/fixtures';
import { loadFont } from '../src/index.js';
import { bareFace, expectBareResults, seeded } from './bare-harfbuzz.js';

export const PROSE =
  `eng deu_1996 fra vie tur pol cat yor ell_polytonic rus srp_cyrl hye kat amh cmn_hans jpn
  kor heb arb pes_1 urd hin mar ben tam tel mal sin tha khm mya bod`
    .split(/\s+/)
    .map(udhrParagraphs);

/** What fonts tend to have rules for, and what HarfBuzz treats apart. */
const FRAGMENTS = [
  ...'ffi ffl ft fjord Kafka Quoth Qy AVATAR To Ty. P, r. 11 1/2 12⁄345 3x4 12:30 (A) (ab) [A-B]'.split(
    ' ',
  ),
  ...'-> <= --> != ... :-) A–B l·l ĳ ſſi Th st www "A" ’s 1st No. ——'.split(' '),
  ...[
    'A - B',
    ' A ',
    '  ',
    'e\u0301',
    'é\u0323',
    'ệ',
    'i\u0308',
    'f\u0323i',
    'f\u00adi',
    'f\u200ci',
  ],
  ...'\u200d\u200b\u034f\u0301\u2060\ufe0f\u00a0\u2009\u202f\u2011\uff9e\u0640😀\ud800',
];
const LANGUAGES = [
  'en',
  'tr',
  'de',
  'ca',
  'nl',
  'ro',
  'sr',
  'vi',
  'la',
  'ur',
  'mr',
  'ja',
  'zh-Hant',
];

/** Paragraphs in the font's languages, and random texts from the characters that it has. */
function textsFor(face, { below, pick, times }, count) {
  const codePoints = [...face.collectUnicodes()];
  const has = new Set(codePoints);
  const prose = PROSE.filter(([, text]) => {
    return [...text].filter((each) => has.has(each.codePointAt(0))).length > 0.9 * text.length;
  });
  const randomText = () => {
    // Neighbours in Unicode are mostly of one script, and a small alphabet repeats its pairs.
    const from = below(codePoints.length);
    const near = codePoints.slice(Math.max(0, from - 40), from + 40);
    const alphabet = times(2 + below(20), () => String.fromCodePoint(pick(near)));
    const oddness = pick([0, 0, 1, 4, 12]);
    const next = () => (below(20) < oddness ? pick(FRAGMENTS) : below(5) ? pick(alphabet) : ' ');
    return times(1 + below(60), next).join('');
  };
  const paragraphs = prose.length ? times(Math.ceil(count / 4), () => pick(pick(prose))) : [];
  const decomposed = paragraphs.slice(0, 2).map((text) => text.normalize('NFD'));
  return [...paragraphs, ...decomposed, ...times(count, randomText)];
}

function randomOptions(face, { below, pick, times }) {
  const tags = ['kern', ...face.getTableFeatureTags('GSUB'), ...face.getTableFeatureTags('GPOS')];
  const axes = Object.values(face.getAxisInfos());
  return {
    features: Object.fromEntries(
      times(below(6), () => [pick([...new Set(tags)]), pick([0, 1, 1, 2])]),
    ),
    variations: Object.fromEntries(axes.map(({ tag, min, max }) => [tag, min + below(max - min)])),
    language: below(2) ? pick(LANGUAGES) : undefined,
    direction: pick([undefined, undefined, undefined, 'ltr', 'rtl']),
    isSpaced: below(5) === 0,
  };
}

/** Tries a font with its default settings and with `rounds` random ones, on `count` random texts each. */
export async function expectExact(name, source, rounds, count) {
  const random = seeded(name);
  const face = bareFace((await loadFont(source)).shaping.shaper.faces[0]);
  for (let round = 0; round <= rounds; round++) {
    const options = round > 0 ? randomOptions(face, random) : {};
    await expectBareResults(source, textsFor(face, random, count), options);
  }
}
