// Which join of a word to stretch, in the order that is usual in Arabic typesetting.

/** Letters of one shape, which differ in their dots: Joining_Group in ArabicShaping.txt. */
const ALEF = '[آأإاٱ-ٳٵ]';
const LAM = '[لڵ-ڸݪ]';
const SEEN_OR_SAD = '[س-ضښ-ڞۺۻ]';
const HEH_OR_DAL = '[ةهۀ-ۃەدذڈ-ڐۮ]';
const TAH_OR_KAF = '[طظڟكک-ڴ]';
const TOOTH = '[بتثٹ-ڀنئيیێې]';
const REH_OR_YEH = '[رزڑ-ڙۯئىيی-ێېۑ]';
const WAW = '[ؤوۄ-ۋۏ]';
const AIN_OR_FEH = '[عغڠفقڡ-ڨ]';

const MARKS = '\\p{Mark}*';
/** Nothing follows that a letter could join. A hamza stands alone. */
const END = `${MARKS}(?!(?!ء)[\\p{Letter}\\p{Mark}\\u200d])`;
/** These join nothing after them, so they are final in the middle of a word too. */
const ALWAYS_FINAL = `(?:${ALEF}|${WAW}|[ةۀۃەد-زڈ-ڙۮۯ])`;

const after = (letter: string): string => `(?<=${letter}${MARKS})`;
const final = (letter: string): string => `(?=${letter})(?:${ALWAYS_FINAL}|.${END})`;

/** Lam and alef are one sign, and so is the end of the word Allah. */
const NEVER = [
  after(LAM) + ALEF,
  `${after('ل')}ل${MARKS}[هہ]${END}`,
  `${after(`ل${MARKS}ل`)}[هہ]${END}`,
].join('|');

/** What stands round a join, from the best to the worst. */
const JOINS = [
  after('\u0640'),
  // A final yeh hangs from the letter before it, and looks torn off at a distance.
  `${after(SEEN_OR_SAD)}(?!${final('[ئىيی-ێېۑ]')})`,
  final(HEH_OR_DAL),
  final(`(?:${ALEF}|${LAM}|${TAH_OR_KAF})`),
  TOOTH + MARKS + final(REH_OR_YEH),
  final(`(?:${WAW}|${AIN_OR_FEH})`),
  final('.'),
  '',
];

let patterns: { never: RegExp; joins: RegExp[] } | undefined;

/** How good the join before an offset is: 0 at best, and `Infinity` if it must not be stretched. */
export function rankOfJoin(text: string, offset: number): number {
  patterns ??= {
    never: new RegExp(NEVER, 'uy'),
    joins: JOINS.map((source) => new RegExp(source, 'uy')),
  };
  const matches = (pattern: RegExp): boolean => {
    pattern.lastIndex = offset;
    return pattern.test(text);
  };
  return matches(patterns.never) ? Infinity : patterns.joins.findIndex(matches);
}
