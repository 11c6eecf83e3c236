import { compatibleWidth } from '@layout/terminal';

/** The options of `string-width`. */
export type Options = {
  /** Whether `±`, `α` and the like take one cell, not two. The default is `true`. */
  readonly ambiguousIsNarrow?: boolean;
  /** Whether the printable characters of escape sequences count. The default is `false`. */
  readonly countAnsiEscapeCodes?: boolean;
};

/** With a NUL for each control, no sequence is left. */
const CONTROLS = /[\0-\x1f\x7f-\x9f]/g;

/** The cells that a text takes, as in `string-width`. Anything but a string takes none. */
export default function stringWidth(string: string, options?: Options): number {
  if (typeof string !== 'string') return 0;
  if (options === undefined) return compatibleWidth(string);
  const { ambiguousIsNarrow = true, countAnsiEscapeCodes } = options;
  const text = countAnsiEscapeCodes ? string.replace(CONTROLS, '\0') : string;
  return compatibleWidth(text, ambiguousIsNarrow ? undefined : { ambiguous: 'wide' });
}
