// A shortcut for the commonest job: greedy lines of ordinary prose, with the commonest options. It
// is tested against the general path, and is several times as fast (`pnpm bench wrap stand-ins`).
import { drawLogical } from './logical-line.js';
import { checkResultLength } from './padding.js';
import { nextStart, proseLineEnds } from './prose.js';
import { END, type StyledText } from './styled-text.js';
import type { Shortcut, WrapAnsiOptions } from './types.js';

const PROSE: Shortcut = {
  serves: {
    align: ['start'],
    ambiguous: ['narrow'],
    fit: ['greedy'],
    hangingIndent: [''],
    indent: [''],
    justify: [false],
    lineBreak: ['strict'],
    overflow: ['break'],
    protectUrls: [true],
    tabSize: [8],
    whitespace: ['collapse', 'preserve'],
    wordBreak: ['normal'],
  },
  lineEnds: proseLineEnds,
  keepsSpaces: false,
  draw: drawLogical,
};

/** An option or a value that the shortcut does not know, a bad one too, is for the general path. */
export function shortcutFor(options: WrapAnsiOptions): Shortcut | undefined {
  const shortcut = options.compatible ? options.compatible.shortcut(options) : PROSE;
  for (const name in options) {
    const value = options[name as keyof WrapAnsiOptions];
    if (value === undefined || name === 'compatible') continue;
    if (!shortcut?.serves[name]?.includes(value)) return undefined;
  }
  return shortcut;
}

/** Draws a paragraph's lines, given their ends. `isFinal` says that no line end follows it. */
export function drawLines(
  styled: StyledText,
  ends: number[],
  columns: number,
  { keepsSpaces, draw }: Shortcut,
  isFinal: boolean,
): string {
  let wrapped = '';
  let start = 0;
  for (const end of ends) {
    const first = start === 0;
    const last = end === styled.plain.length;
    const line = {
      kind: 'text',
      start,
      end,
      width: end - start,
      room: columns,
      first,
      last,
    } as const;
    start = keepsSpaces ? end : nextStart(styled.plain, end);
    wrapped += draw(
      styled,
      line,
      end > 0 ? [line] : [],
      last ? (isFinal ? END : end + 1) : start,
    ).text;
    checkResultLength(wrapped.length);
    if (!last) wrapped += '\n';
  }
  return wrapped;
}
