import { compatibleWidth, stripAnsi, truncate } from '@layout/terminal';

/** The options of `cli-truncate`. */
export type Options = {
  /** Where text is taken out. The default is `end`. */
  readonly position?: 'start' | 'middle' | 'end';
  /** Puts a space between the text and the ellipsis. */
  readonly space?: boolean;
  /** Cuts at a space, if one is within three characters. */
  readonly preferTruncationOnSpace?: boolean;
  /** The ellipsis. The default is `…`. */
  readonly truncationCharacter?: string;
};

const POSITIONS = ['start', 'middle', 'end'];

function checkType(value: unknown, name: string, type: 'string' | 'number'): void {
  if (typeof value !== type) {
    throw new TypeError(`Expected \`${name}\` to be a ${type}, got ${typeof value}`);
  }
}

const inkOf = (text: string): number => compatibleWidth(stripAnsi(text).replace(/\s/g, ''));

/** Shortens a text to `columns` cells, as `cli-truncate` does. */
export default function cliTruncate(text: string, columns: number, options: Options = {}): string {
  const { position = 'end', truncationCharacter: mark = '…' } = options;
  checkType(text, 'input', 'string');
  checkType(columns, 'columns', 'number');
  if (!POSITIONS.includes(position)) {
    const choices = 'either `start`, `middle` or `end`';
    throw new TypeError(`Expected \`options.position\` to be ${choices}, got ${position}`);
  }
  checkType(mark, 'options.truncationCharacter', 'string');
  if (columns < 1) return '';
  // Ink measures a box that has no width with NaN.
  if (Number.isNaN(columns) || compatibleWidth(text) <= columns) return text;

  const preferSpace = options.preferTruncationOnSpace;
  const cut = (ellipsis: string): string =>
    truncate(text, columns, { position, ellipsis, preferSpace, compatible: true });
  if (!options.space || mark === '') return cut(mark);
  const spaced = cut({ start: `${mark} `, middle: ` ${mark} `, end: ` ${mark}` }[position]);
  // The spaces must not crowd out all of the text.
  return inkOf(spaced) > inkOf(mark) ? spaced : cut(mark);
}
