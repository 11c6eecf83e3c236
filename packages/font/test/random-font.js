// Fonts with a few glyphs and random lookups of every type, so that rules meet far more often, and
// in stranger ways, than they do in real fonts.
import { sfnt, words } from './fonts.js';

/**
 * In each of these, the first character has glyph 1, and so on: a space, eight letters, a composed
 * one, two marks and a joiner. The other glyphs come only from substitutions.
 */
export const ALPHABETS = [
  ' abcdefghé\u0301\u0323\u200d',
  ' ابتدرسلمآ\u0653\u064e\u200d',
  ' אבגדהוזח\ufb31\u05bc\u05b8\u200d',
  ' कखगनरम\u093f\u094d\u0929\u093c\u0902\u200d',
];
/** The same, of characters that stand upright in vertical text. */
export const UPRIGHT_ALPHABETS = [
  ' あいかきー。「漢が\u3099\u309a\u200d',
  ' 가나다\u1100\u1161。「漢각\u302e\u302f\u200d',
];
const GLYPHS = 22;
const MARKS = [11, 12, 21];
const LIGATURES = [15, 16, 17];

/** Packs a table. A number takes 16 bits, a string is a tag, and a list is an offset to a table. */
function pack(fields) {
  const parts = fields.map((field) => (Array.isArray(field) ? pack(field) : undefined));
  let offset = fields.reduce((size, field) => size + (typeof field === 'string' ? 4 : 2), 0);
  const head = fields.map((field, index) => {
    if (typeof field === 'string') return Buffer.from(field);
    return words(parts[index] ? (offset += parts[index].length) - parts[index].length : field);
  });
  return Buffer.concat([...head, ...parts.filter(Boolean)]);
}

const counted = (list) => [list.length, ...list];

export function randomFont({ below, pick, times }, characters, isVertical = false) {
  // Most rules that name the space keep the word cache from serving at all.
  const lowest = pick([1, 2, 2]);
  const glyph = () => (below(30) ? lowest + below((below(3) ? 10 : GLYPHS) - lowest) : 1);
  const glyphs = (most = 3) => [...new Set(times(1 + below(most), glyph))].sort((a, b) => a - b);
  const coverage = (list = glyphs()) =>
    below(2) ? [1, ...counted(list)] : [2, list.length, ...list.flatMap((g, at) => [g, g, at])];
  const classes = () => {
    const list = glyphs(8);
    if (below(2)) return [2, list.length, ...list.flatMap((each) => [each, each, 1 + below(2)])];
    return [1, 1, ...counted(times(GLYPHS - 1, () => pick([0, 0, 0, 1, 2])))];
  };
  /** A coverage table, and a counted list with something for each of its glyphs. */
  const each = (make, list = glyphs()) => [coverage(list), ...counted(list.map(make))];
  const some = (make) => counted(times(1 + below(2), make));
  const distance = () => below(200) - 100;
  const anchor = () => [1, distance(), distance()];

  function context(isChained, lookups) {
    const rule = (make, omitted) => {
      const length = 1 + below(3);
      const input = times(length - omitted, make);
      const count = below(3);
      const actions = times(count, () => [below(length), lookups ? below(lookups) : 99]).flat();
      if (!isChained) return [length, count, ...input, ...actions];
      const side = () => counted(times(below(3), make));
      return [...side(), length, ...input, ...side(), count, ...actions];
    };
    const format = 1 + below(3);
    if (format === 1) return [1, ...each(() => some(() => rule(glyph, 1)))];
    if (format === 3) return [3, ...rule(() => coverage(glyphs(9)), 0)];
    const sets = times(3, () => (below(3) ? some(() => rule(() => below(3), 1)) : 0));
    return [2, coverage(), ...times(isChained ? 3 : 1, classes), ...counted(sets)];
  }

  function pair() {
    const second = below(4) ? 0 : 1;
    // The first glyph gets a placement and an advance.
    const values = () => times(2 + second, () => pick([0, distance()]));
    const first = isVertical ? 9 : 5;
    const list = glyphs(9);
    if (below(2))
      return [
        2,
        coverage(list),
        first,
        second,
        classes(),
        classes(),
        3,
        3,
        ...times(9, values).flat(),
      ];
    const set = (seconds) => [seconds.length, ...seconds.flatMap((next) => [next, ...values()])];
    return [1, coverage(list), first, second, ...counted(list.map(() => set(glyphs(9))))];
  }

  function attachment(anchorsOf) {
    const [marks, bases] = [below(4) ? MARKS : glyphs(), glyphs(12)];
    const records = [marks.length, ...marks.flatMap(() => [0, anchor()])];
    return [1, coverage(marks), coverage(bases), 1, records, counted(bases.map(anchorsOf))];
  }

  function cursive() {
    const list = glyphs();
    return [1, coverage(list), list.length, ...times(2 * list.length, anchor)];
  }

  function reverseChain() {
    const list = glyphs();
    const side = () => counted(times(below(3), () => coverage()));
    return [1, coverage(list), ...side(), ...side(), ...counted(list.map(glyph))];
  }

  const ligature = () => {
    const rest = times(1 + below(2), glyph);
    return [below(3) ? pick(LIGATURES) : glyph(), rest.length + 1, ...rest];
  };
  const substitutions = {
    1: () => (below(2) ? [1, coverage([1 + below(9)]), below(9)] : [2, ...each(glyph)]),
    2: () => [1, ...each(() => counted(times(below(3), glyph)), glyphs(1))],
    3: () => [1, ...each(() => some(glyph))],
    4: () => [1, ...each(() => some(ligature))],
    5: (lookups) => context(false, lookups),
    6: (lookups) => context(true, lookups),
    8: reverseChain,
  };
  const positionings = {
    1: () => [1, coverage(), isVertical ? 11 : 7, ...times(3, distance)],
    2: pair,
    3: cursive,
    4: () => attachment(anchor),
    5: () => attachment(() => [2, anchor(), anchor()]),
    6: () => attachment(anchor),
    7: (lookups) => context(false, lookups),
    8: (lookups) => context(true, lookups),
  };

  function layoutTable(makers, types, tags) {
    const count = 1 + below(5);
    const lookups = times(count, (index) => {
      const type = pick(types);
      // A rule applies only earlier lookups, so that none recurs. The first names one that is absent.
      const subtable = () => makers[type](index);
      return [type, pick([0, 0, 0, 0, 8, 8, 8, 8, 8, 4, 2, 0x100]), ...some(subtable)];
    });
    const features = tags.flatMap((tag) => [
      tag,
      [0, ...counted([...lookups.keys()].filter(() => below(2)))],
    ]);
    const system = () => [
      0,
      below(6) ? 0xffff : 1,
      ...counted([...tags.keys()].filter(() => below(5))),
    ];
    const scripts = [2, 'DFLT', [system(), 0], 'latn', [system(), 1, 'TRK ', system()]];
    return pack([1, 0, scripts, [tags.length, ...features], counted(lookups)]);
  }

  const classOf = (id) => (MARKS.includes(id) ? 3 : LIGATURES.includes(id) ? 2 : id === 8 ? 0 : 1);
  const groups = [...characters]
    .map((character, index) => [
      0,
      character.charCodeAt(0),
      0,
      character.charCodeAt(0),
      0,
      index + 1,
    ])
    .sort((one, other) => one[1] - other[1]);
  return sfnt('\0\x01\0\0', {
    ...(below(4) > 0 && {
      GDEF: pack([1, 0, [1, 0, ...counted(times(GLYPHS, classOf))], 0, 0, 0]),
    }),
    GPOS: layoutTable(
      positionings,
      [1, 2, 2, 2, 2, 3, 4, 5, 6, 7, 8],
      [isVertical ? 'vert' : 'kern', 'ss01'],
    ),
    GSUB: layoutTable(
      substitutions,
      [1, 1, 2, 3, 4, 4, 4, 5, 6, 6, 8],
      [isVertical ? 'vert' : 'liga', 'ss01'],
    ),
    cmap: words(
      0,
      1,
      3,
      10,
      0,
      12,
      12,
      0,
      0,
      16 + 12 * groups.length,
      0,
      0,
      0,
      groups.length,
      ...groups.flat(),
    ),
    head: Buffer.concat([words(1, 0, 0, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000)], 54),
    hhea: Buffer.concat([words(1, 0, 800, -200, 100), Buffer.alloc(24), words(GLYPHS)]),
    hmtx: words(...times(GLYPHS, (id) => [400 + 10 * id, 1]).flat()),
    maxp: words(0, 0x5000, GLYPHS),
    ...(isVertical &&
      below(4) > 0 && {
        vhea: Buffer.concat([words(1, 0, 500, -500, 0), Buffer.alloc(24), words(GLYPHS)]),
        vmtx: words(...times(GLYPHS, (id) => [900 + 10 * id, id]).flat()),
      }),
  });
}
