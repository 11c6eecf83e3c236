// Where a mark stands, by its combining class: https://www.unicode.org/reports/tr44/#Canonical_Combining_Class_Values

export interface Placement {
  /** `between` is over the edge that the letter shares with the next. */
  x: 'left' | 'center' | 'right' | 'between';
  y?: 'above' | 'below';
  /** Whether it touches the letter. */
  isAttached?: boolean;
}

/** Each placement, with one mark of every class that has it. Hebrew and Arabic points have a class each. */
const PLACEMENTS: [marks: string, Placement][] = [
  ['\u0301\u064b\u064c\u064e\u064f\u0651\u0652\u0670\u0711\ufb1e', { x: 'center', y: 'above' }],
  [
    '\u0323\u05b0\u05b1\u05b2\u05b3\u05b4\u05b5\u05b6\u05b7\u05b8\u05bb\u05bd\u064d\u0650',
    { x: 'center', y: 'below' },
  ],
  ['\u05ae\u05b9\u05c2', { x: 'left', y: 'above' }],
  ['\u0315\u05c1', { x: 'right', y: 'above' }],
  ['\u302a', { x: 'left', y: 'below' }],
  ['\u059a', { x: 'right', y: 'below' }],
  ['\u0327', { x: 'center', y: 'below', isAttached: true }],
  ['\u1dce\u05bf', { x: 'center', y: 'above', isAttached: true }],
  ['\u031b', { x: 'right', y: 'above', isAttached: true }],
  ['\u035c', { x: 'between', y: 'below' }],
  ['\u035d', { x: 'between', y: 'above' }],
];
const CENTERED: Placement = { x: 'center' };
/** Marks of the lowest class and of the highest. */
const [OVERLAY, IOTA_SUBSCRIPT] = ['\u0334', '\u0345'];

/** JavaScript tells no combining class, but normalizing sorts marks by it. */
const areSorted = (marks: string): boolean => marks.normalize('NFD') === marks;

/** Gives nothing for class 0, whose marks are left where the font has them. */
export function placementOf(character: string): Placement | undefined {
  const [mark] = character.normalize('NFD');
  if (areSorted(mark + OVERLAY) && areSorted(IOTA_SUBSCRIPT + mark)) return undefined;
  const hasClassOf = (other: string): boolean => areSorted(mark + other) && areSorted(other + mark);
  return PLACEMENTS.find(([marks]) => [...marks].some(hasClassOf))?.[1] ?? CENTERED;
}
