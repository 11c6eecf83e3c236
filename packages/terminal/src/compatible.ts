import { checkChoice, checkOptions, checkText } from '@layout/core';
import { drawCompatible } from './compatible-line.js';
import { compatibleMeasurer, rareMeasurer } from './compatible-width.js';
import { findSequences } from './escapes.js';
import { placeFromLeft } from './logical-line.js';
import { simpleLineEnds } from './prose.js';
import { StyledText } from './styled-text.js';
import { TAB_SIZE, withoutTabs } from './tabs.js';
import type { CompatibleLines, Shortcut, WrapAnsiOptions } from './types.js';

/** What wrap-ansi takes for text, though it ends a line, hyphenates or hangs for the engine. */
const SPECIAL = /\r(?!\n)|[\v\f\x85\xad\u2028\u2029\u3000]/g;
const SAME_WIDTH: Record<string, string> = { '\u2028': '_', '\u2029': '_', '\u3000': '＿' };

/** The spaces at a paragraph's start, and those at its end. */
const OUTER_SPACES = /(?<![^\n]) +|(?<! ) +(?![^\r\n])/g;

/** The text for the engine to break. Lines are drawn from the source, so none of it is seen. */
function mask(plain: string, trim: boolean): string {
  const masked = plain.replace(SPECIAL, (special) => SAME_WIDTH[special] ?? '\0');
  // The engine hides a soft hyphen at either end of a paragraph, and offsets stay as they are.
  return trim ? masked.replace(OUTER_SPACES, (spaces) => '\xad'.repeat(spaces.length)) : masked;
}

/** What the stand-in for wrap-ansi asks for. */
const SERVED_OPTIONS = {
  cutEarly: [true],
  lineBreak: ['anywhere'],
  onlySpaces: [true, false],
  overflow: ['break', 'keep'],
  spaceOverhang: [true],
  whitespace: ['preserve', 'break-spaces'],
};

function shortcut(options: WrapAnsiOptions, trim: boolean): Shortcut | undefined {
  const { onlySpaces = false, lineBreak } = options;
  const keepsSpaces = options.whitespace === 'break-spaces';
  if ((!onlySpaces && lineBreak !== 'anywhere') || (keepsSpaces && trim)) return undefined;
  return {
    serves: SERVED_OPTIONS,
    lineEnds: (plain, columns) => simpleLineEnds(plain, columns, onlySpaces, keepsSpaces),
    keepsSpaces,
    draw: drawCompatible,
  };
}

/**
 * The value for the `compatible` option of {@link wrapAnsi}. As in `wrap-ansi`, only LF and CRLF end
 * a line, soft hyphens and ideographic spaces are text, and the last line leaves its styles
 * open. It is an import of its own so that only those who use it bundle it.
 */
export function compatibleLines(
  options: {
    /** As in `wrap-ansi`: whether spaces at the edges of lines are dropped. The default is true. */
    trim?: boolean;
  } = {},
): CompatibleLines {
  checkOptions(options);
  const trim = checkChoice(options.trim, 'trim', [true, false]);
  return {
    trim,
    order: { draw: drawCompatible, place: placeFromLeft },
    mask: (plain) => mask(plain, trim),
    measurer: rareMeasurer,
    shortcut: (wrapOptions) => shortcut(wrapOptions, trim),
  };
}

/** NFC changes nothing before the combining marks, and this test is much quicker than it. */
const MAY_COMPOSE = /[^\0-\u02ff]/;

/** A sequence stays as it is: a mark would compose with its last letter, and a link would change. */
function composed(text: string): string {
  const edges = [0, ...findSequences(text), text.length];
  const parts = edges.slice(1).map((end, index) => text.slice(edges[index], end));
  return parts.map((part, index) => (index % 2 ? part : part.normalize())).join('');
}

/** A text as `wrap-ansi` has it before it wraps: in NFC, and with spaces for tabs. */
export function compatibleText(text: string): string {
  checkText(text);
  if (MAY_COMPOSE.test(text)) text = composed(text);
  if (!text.includes('\t')) return text;
  const styled = new StyledText(text);
  return withoutTabs(styled, compatibleMeasurer(styled.plain), TAB_SIZE, /[\t\n]/g);
}
