import { hyphenationLanguages } from '@layout/hyphenate';
import type { DocumentOptions, Point } from '@layout/paragraph';

/** A menu, or a checkbox if its values are booleans. The first value is the default. */
interface Control<Value> {
  label: string;
  values: readonly Value[];
}

interface Option<Value> extends Control<Value> {
  /** The nearest CSS, for the browser's pane. */
  css?(value: Value): Record<string, string>;
}

/** The options of `createDocument` that the page offers. An entry here is all that another one needs. */
export const OPTIONS = {
  fit: {
    label: 'Fit',
    values: ['greedy', 'optimal', 'balanced'],
    css: (fit) => ({ textWrap: { greedy: 'wrap', optimal: 'pretty', balanced: 'balance' }[fit] }),
  },
  align: {
    label: 'Alignment',
    values: ['start', 'end', 'left', 'right', 'center', 'justify'],
    css: (textAlign) => ({ textAlign }),
  },
  alignLast: {
    label: 'Last line',
    values: ['auto', 'start', 'end', 'center', 'justify'],
    css: (textAlignLast) => ({ textAlignLast }),
  },
  direction: {
    label: 'Direction',
    values: ['auto', 'ltr', 'rtl'],
    css: (direction) => ({ direction: direction === 'rtl' ? 'rtl' : 'ltr' }),
  },
  whitespace: {
    label: 'Spaces',
    values: ['preserve', 'break-spaces', 'collapse'],
    css: (value) => ({ whiteSpaceCollapse: value === 'collapse' ? 'preserve-breaks' : value }),
  },
  // The style sheet turns both panes.
  writingMode: { label: 'Writing mode', values: ['horizontal-tb', 'vertical-rl'] },
  protectUrls: { label: 'Keep URLs whole', values: [true, false] },
  kashida: { label: 'Kashida', values: [false, true] },
  hangingPunctuation: {
    label: 'Hanging punctuation',
    values: [false, true],
    css: (hangs) => ({ hangingPunctuation: hangs ? 'first allow-end' : 'none' }),
  },
} as const satisfies {
  [Name in keyof DocumentOptions]?: Option<NonNullable<DocumentOptions[Name]>>;
};

/** An empty `hyphenation` means none. */
export const CONTROLS = {
  ...OPTIONS,
  hyphenation: { label: 'Hyphenation', values: ['', ...hyphenationLanguages()] },
};

type ValuesOf<Table extends Record<string, Control<unknown>>> = {
  -readonly [Name in keyof Table]: Table[Name]['values'][number];
};

/** The settings that a sample brings with it. */
export interface Style extends ValuesOf<typeof CONTROLS> {
  /** Where the picture starts that the text flows round, in the coordinates of the lines. */
  picture: Point | null;
}

/** What the controls are set to. Each has the name of its control. */
export interface Settings extends Style {
  /** The width that was asked for. A narrow pane may allow less. */
  width: number;
  showsBreaks: boolean;
  showsLevels: boolean;
  showsWhitespace: boolean;
}

export const MIN_WIDTH = 40;
export const FONT_SIZE = 18;
export const LINE_HEIGHT = 28;

export const PLAIN_STYLE = {
  ...Object.fromEntries(Object.entries(CONTROLS).map(([name, { values }]) => [name, values[0]])),
  picture: null,
} as Style;

export const DEFAULT_SETTINGS: Settings = {
  ...PLAIN_STYLE,
  width: 380,
  showsBreaks: false,
  showsLevels: false,
  showsWhitespace: false,
};

const pick = <Names extends object>(names: Names, from: object): object =>
  Object.fromEntries(Object.entries(from).filter(([name]) => name in names));

export const styleOf = (settings: Style): Style => pick(PLAIN_STYLE, settings) as Style;

export const optionsOf = (settings: Style): ValuesOf<typeof OPTIONS> =>
  pick(OPTIONS, settings) as ValuesOf<typeof OPTIONS>;

export function cssOf(settings: Style): Record<string, string> {
  const options = Object.entries(OPTIONS) as [keyof Style, Option<unknown>][];
  return Object.assign({}, ...options.map(([name, option]) => option.css?.(settings[name])));
}

export function isValidSetting(name: string, value: unknown): boolean {
  if (name === 'width') return typeof value === 'number' && value >= MIN_WIDTH;
  if (name === 'picture') {
    const point = value as Point | null | undefined;
    return point === null || (Number.isFinite(point?.x) && Number.isFinite(point?.y));
  }
  if (!Object.hasOwn(CONTROLS, name)) return typeof value === 'boolean';
  return CONTROLS[name as keyof typeof CONTROLS].values.some((choice) => choice === value);
}
