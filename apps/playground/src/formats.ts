// What the toolbar's buttons give to a text, and how that is painted.
import type { Paint, SpanSettings } from '@layout/paragraph';

export interface Format {
  label: string;
  /** The letter that switches it with Ctrl or Command. */
  shortcut?: string;
  /** For a range of characters. */
  inline?: SpanSettings;
  /** For each paragraph that the selection touches. With this, `inline` covers those paragraphs too. */
  paragraph?: SpanSettings['paragraph'];
  /** Of the formats of one kind, a text has only one at a time. */
  kind?: 'look' | 'block';
}

export const FORMATS = {
  bold: { label: 'Bold', shortcut: 'b', inline: { font: { weight: 700 } } },
  italic: { label: 'Italic', shortcut: 'i', inline: { font: { italic: true } } },
  underline: { label: 'Underline', shortcut: 'u', kind: 'look', inline: { style: 'underline' } },
  chip: { label: 'Chip', kind: 'look', inline: { style: 'chip', padding: 6, keepTogether: true } },
  heading: {
    label: 'Heading',
    kind: 'block',
    inline: { font: { size: 26 } },
    paragraph: { lineHeight: 38, spaceAfter: 6, keepWithNext: true, tag: 'H1' },
  },
  quote: {
    label: 'Quote',
    kind: 'block',
    paragraph: { inset: 32, spaceBefore: 8, spaceAfter: 8, tag: 'BlockQuote' },
  },
  list: { label: 'List', kind: 'block', paragraph: { inset: 24, marker: '•' } },
  left: { label: 'Left', paragraph: { align: 'left' } },
  center: { label: 'Centre', paragraph: { align: 'center' } },
  right: { label: 'Right', paragraph: { align: 'right' } },
  justify: { label: 'Justify', paragraph: { align: 'justify' } },
} as const satisfies Record<string, Format>;

const isObject = (value: unknown): value is Record<string, unknown> => value instanceof Object;

/** Whether `settings` has all that `wanted` has. */
export function includes(settings: unknown, wanted: unknown): boolean {
  if (!isObject(wanted)) return wanted === undefined || settings === wanted;
  return (
    isObject(settings) && Object.keys(wanted).every((key) => includes(settings[key], wanted[key]))
  );
}

/** The settings that take these off again. */
export function clearing(settings: object): SpanSettings {
  return Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [
      key,
      isObject(value) ? clearing(value) : undefined,
    ]),
  );
}

/** The formats that must go when this one comes. */
export const rivalsOf = (format: Format): Format[] =>
  Object.values<Format>(FORMATS).filter(
    (other) => other !== format && other.kind && other.kind === format.kind,
  );

export const CHIP = { color: '#0a4aa6', background: '#dbe8fd', radius: 6 };

export const paintIn =
  (color: string): Paint =>
  (style) =>
    style === 'chip' ? CHIP : { color, underline: style === 'underline', skipInk: true };
