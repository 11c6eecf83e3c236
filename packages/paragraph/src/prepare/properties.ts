// Every property that a span can give. Checking, overlapping, shaping and documents go by this table.
// Only `box`, `padding` and `ruby` are known to them by name, since those belong to a span as a whole.
import {
  checkChoice,
  checkOptions,
  checkText,
  type FontChange,
  type Hyphenator,
  invalid,
  leftShare,
  type Measurer,
} from '@layout/core';
import { cellMeasurer } from '@layout/grapheme';
import { checkDistance, checkLength, checkMark, checkMeasurer, checkOffset } from '../checks.js';
import { checkTabStops } from './tabs.js';
import type {
  Alignment,
  InlineBox,
  ParagraphOptions,
  ParagraphStyle,
  StyledSpan,
} from './types.js';

/** The value of each property at one place in a text. */
export interface Settings<Style = unknown> {
  measurer: Measurer;
  font: FontChange | undefined;
  paragraph: ParagraphStyle | undefined;
  padding: number | undefined;
  keepTogether: boolean | undefined;
  ruby: string | undefined;
  style: Style | undefined;
  box: Required<InlineBox> | undefined;
  letterSpacing: number;
  wordSpacing: number;
  baselineShift: number;
  lineHeight: number | undefined;
  lineSpacing: number | undefined;
  hyphenator: Hyphenator | null | undefined;
}

type Check = (value: never, name: string) => void;

interface Property<Value> {
  /** What a span gives, or `undefined` if it leaves the property alone. */
  read(span: StyledSpan): Value | undefined;
  /** Throws unless a value that a span gives is allowed. */
  check?(value: NonNullable<Value>, name: string): void;
  /** For an object whose members are merged where spans overlap: how to check each of them. */
  members?: Record<string, Check>;
  /** The value where no span gives one. Without this, it is `undefined`. */
  initial?(options: ParagraphOptions): Value;
  /** Whether shaping must end between two values. Without this it goes on, and no glyph moves. */
  cutsShaping?(one: Value, other: Value): boolean;
  /** Whether a value gives widths that are not whole terminal cells. */
  leavesCells?(value: NonNullable<Value>, options: ParagraphOptions): boolean;
}

const differ = (one: unknown, other: unknown): boolean => one !== other;

function checkBox(box: Required<InlineBox>, name: string): void {
  for (const key of ['width', 'height', 'baseline'] as const)
    checkLength(box[key], `${name}.${key}`);
}

function checkSize(size: number, name: string): void {
  if (!(Number.isFinite(size) && size > 0)) throw invalid(`${name} must be a number above 0`);
}

function checkWeight(weight: number, name: string): void {
  if (!(Number.isFinite(weight) && weight >= 1 && weight <= 1000))
    throw invalid(`${name} must be from 1 to 1000`);
}

function checkBoolean(value: unknown, name: string): void {
  checkChoice(value, name, [false, true]);
}

export const PROPERTIES: { [Name in keyof Settings]: Property<Settings[Name]> } = {
  measurer: {
    read: (span) => span.measurer,
    check: checkMeasurer,
    initial: (options) => options.measurer ?? cellMeasurer(options),
    cutsShaping: differ,
    leavesCells: (measurer, options) => measurer !== cellMeasurer(options),
  },
  // It gives a style run its own measurer, and so ends shaping.
  font: {
    read: (span) => span.font,
    check: checkOptions,
    members: { size: checkSize, weight: checkWeight, italic: checkBoolean },
  },
  paragraph: {
    read: (span) => span.paragraph,
    check: checkOptions,
    members: {
      align: (align: Alignment, name) => leftShare(align, 'ltr', name),
      indent: checkLength,
      hangingIndent: checkLength,
      inset: checkLength,
      direction: (direction, name) => checkChoice(direction, name, ['auto', 'ltr', 'rtl']),
      lineHeight: checkLength,
      lineSpacing: checkLength,
      spaceBefore: checkLength,
      spaceAfter: checkLength,
      keepWithNext: checkBoolean,
      tabStops: checkTabStops,
      marker: checkMark,
      tag: checkText,
    },
  },
  padding: {
    read: (span) => span.padding,
    check: checkLength,
    cutsShaping: differ,
    leavesCells: (room) => room !== 0,
  },
  keepTogether: { read: (span) => span.keepTogether, check: checkBoolean },
  ruby: { read: (span) => span.ruby, check: checkMark, leavesCells: (reading) => reading !== '' },
  style: { read: (span) => span.style },
  box: {
    // Each span gets an object of its own, so two boxes that touch stay two.
    read: ({ box }) =>
      box === undefined
        ? undefined
        : { width: box?.width, height: box?.height, baseline: box?.baseline ?? box?.height },
    check: checkBox,
    cutsShaping: differ,
    leavesCells: () => true,
  },
  letterSpacing: {
    read: (span) => span.letterSpacing,
    check: checkDistance,
    initial: (options) => options.letterSpacing ?? 0,
    // Any spacing turns optional ligatures off.
    cutsShaping: (one, other) => (one === 0) !== (other === 0),
    leavesCells: (room) => room !== 0,
  },
  wordSpacing: {
    read: (span) => span.wordSpacing,
    check: checkDistance,
    initial: (options) => options.wordSpacing ?? 0,
    leavesCells: (room) => room !== 0,
  },
  baselineShift: {
    read: (span) => span.baselineShift,
    check: checkDistance,
    initial: () => 0,
    cutsShaping: differ,
  },
  lineHeight: { read: (span) => span.lineHeight ?? undefined, check: checkLength },
  lineSpacing: { read: (span) => span.lineSpacing ?? undefined, check: checkLength },
  hyphenator: {
    read: ({ hyphenator }) => (hyphenator === undefined ? undefined : hyphenator || null),
    check(hyphenator, name) {
      if (hyphenator && typeof hyphenator !== 'function') {
        throw invalid(`${name} must be a function or null`);
      }
    },
    initial: (options) => options.hyphenator,
  },
};

/** The table as a list, for those who treat all properties alike. */
export const EACH_PROPERTY = /* @__PURE__ */ Object.entries(PROPERTIES) as [
  name: keyof Settings,
  property: Property<unknown>,
][];

/** How a text is set where no span says otherwise. */
export function initialSettings<Style>(options: ParagraphOptions<Style>): Settings<Style> {
  const settings: Record<string, unknown> = {};
  for (const [name, property] of EACH_PROPERTY) settings[name] = property.initial?.(options);
  return settings as unknown as Settings<Style>;
}

/** Throws unless `spans` is a list of well-formed spans of a text of this length. */
export function checkSpans(spans: readonly StyledSpan[], text: { length: number }): void {
  if (!Array.isArray(spans)) throw invalid('spans must be an array');
  for (const [index, span] of spans.entries()) {
    const path = `spans[${index}]`;
    checkOptions(span, path);
    checkOffset(span.start, `${path}.start`, text);
    checkOffset(span.end, `${path}.end`, text);
    if (span.end < span.start) throw invalid(`${path} ends before it starts`);
    for (const [name, property] of EACH_PROPERTY) {
      const value = property.read(span);
      if (value === undefined) continue;
      property.check?.(value as object, `${path}.${name}`);
      for (const [key, check] of Object.entries(property.members ?? {})) {
        const member = (value as Record<string, never>)[key];
        if (member !== undefined) check(member, `${path}.${name}.${key}`);
      }
    }
    if (span.box && span.start === span.end) {
      throw invalid(`${path} needs a character to stand for its box`);
    }
  }
}

export function shapesAlike(one: Settings, other: Settings): boolean {
  return !EACH_PROPERTY.some(([name, property]) => property.cutsShaping?.(one[name], other[name]));
}

/** Whether nothing in the options gives a width that is not whole cells. */
export function isInCells(options: ParagraphOptions): boolean {
  const leavesCells = (valueOf: (property: Property<unknown>) => unknown): boolean =>
    EACH_PROPERTY.some(([, property]) => {
      const value = valueOf(property);
      return value !== undefined && property.leavesCells?.(value as object, options);
    });
  // Any measurer sets the unit, even one that counts cells.
  if (options.measurer || leavesCells((property) => property.initial?.(options))) return false;
  return !options.spans?.some(
    (span) => span.start < span.end && leavesCells((property) => property.read(span)),
  );
}
