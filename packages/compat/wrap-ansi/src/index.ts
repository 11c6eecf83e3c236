import { compatibleLines, compatibleText, wrapAnsi as wrap } from '@layout/terminal';

/** The options of `wrap-ansi`. */
export type Options = {
  /** Cuts a word that is wider than the line. By default it sticks out. */
  readonly hard?: boolean;
  /** With `false`, each line is filled, and words are cut wherever it ends. */
  readonly wordWrap?: boolean;
  /** With `false`, every space stays. By default those at the two ends of a line go. */
  readonly trim?: boolean;
};

/** Wraps styled text at spaces, as `wrap-ansi` does. */
export default function wrapAnsi(string: string, columns: number, options: Options = {}): string {
  const trim = options.trim !== false;
  const keepsWords = options.wordWrap !== false;
  // Ink passes 0 for a squeezed box, and NaN for one that has no width yet.
  const width = Number.isNaN(Number(columns)) ? Infinity : Math.max(1, columns);
  return wrap(compatibleText(String(string)), width, {
    compatible: compatibleLines({ trim }),
    whitespace: trim ? 'preserve' : 'break-spaces',
    lineBreak: keepsWords ? undefined : 'anywhere',
    onlySpaces: keepsWords,
    overflow: options.hard || !keepsWords ? 'break' : 'keep',
    cutEarly: true,
    spaceOverhang: true,
  });
}
