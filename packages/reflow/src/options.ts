import { checkChoice, checkOptions, checkText, invalid } from '@layout/core';
import type { SourceSyntax, Syntax } from './syntax/syntax.js';

/** Options of {@link reflow}. Of `syntax`, `prefix`, `commit` and `markdown`, give at most one. */
export interface ReflowOptions {
  /** The language of the text, from {@link loadSyntax}. In code, only whole-line comments change. */
  syntax?: Syntax;
  /** Only these lines may change. They count from 1, and `last` is among them. */
  lines?: { first: number; last: number };
  /** Make the smallest change that gets the lines to fit, and join no short ones. */
  onlyLong?: boolean;
  /**
   * More comment markers, such as `%`. If a line starts with one, the text is taken for source
   * code, and only its comments are refilled. Blanks around a marker are ignored.
   */
  prefix?: string | readonly string[];
  /** The text is a commit message: its subject, trailers, `#` lines and diff stay as they are. */
  commit?: boolean;
  /** With `commit`: Git's `core.commentChar`, which may be `auto`. The default is `#`. */
  commentChar?: string;
  /** The text is Markdown: it has no comments, and `#` and deep indentation are never a prefix. */
  markdown?: boolean;
  /** The distance between tab stops, for the width of a prefix. The default is 8. */
  tabSize?: number;
  /** The width of East Asian Ambiguous characters: one cell (the default) or two. */
  ambiguous?: 'narrow' | 'wide';
}

export interface Settings extends Required<Omit<ReflowOptions, 'prefix' | 'syntax'>> {
  markers: string[];
  source: SourceSyntax | undefined;
}

export function resolveOptions(options: ReflowOptions): Settings {
  checkOptions(options);
  const { syntax, prefix = [], tabSize = 8, commentChar = '#' } = options;
  const markers = [prefix].flat().map((marker) => toMarker(marker, 'prefix'));
  const commit = checkChoice(options.commit, 'commit', [false, true]);
  const markdown = checkChoice(options.markdown, 'markdown', [false, true]);
  if ([syntax, markers.length > 0, commit, markdown].filter(Boolean).length > 1) {
    throw invalid('syntax, prefix, commit and markdown exclude each other');
  }
  if (!Number.isInteger(tabSize) || tabSize < 1) {
    throw invalid('tabSize must be a whole number of at least 1');
  }
  const ambiguous = checkChoice(options.ambiguous, 'ambiguous', ['narrow', 'wide']);
  const isMarkdown = syntax?.language === 'markdown';
  return {
    source: isMarkdown ? undefined : toSource(syntax),
    lines: toRange(options.lines),
    onlyLong: checkChoice(options.onlyLong, 'onlyLong', [false, true]),
    markers,
    commit,
    commentChar: toMarker(commentChar, 'commentChar'),
    markdown: markdown || isMarkdown,
    tabSize,
    ambiguous,
  };
}

function toSource(syntax: Syntax | undefined): SourceSyntax | undefined {
  if (syntax === undefined || 'findComments' in Object(syntax)) return syntax as SourceSyntax;
  throw invalid('syntax must be the awaited result of loadSyntax');
}

function toRange(lines: ReflowOptions['lines'] = { first: 1, last: Infinity }): Settings['lines'] {
  checkOptions(lines, 'lines');
  const { first, last } = lines;
  if (Number.isInteger(first) && (Number.isInteger(last) || last === Infinity)) {
    if (first >= 1 && last >= first) return { first, last };
  }
  throw invalid('lines must be { first, last }, with whole numbers and 1 ≤ first ≤ last');
}

function toMarker(prefix: string, name: string): string {
  checkText(prefix, name);
  const marker = prefix.trim();
  if (marker === '' || /[\r\n]/.test(prefix)) {
    throw invalid(`${name} must be one line, and more than whitespace`);
  }
  return marker;
}
