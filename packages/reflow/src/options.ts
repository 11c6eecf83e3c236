import { checkChoice, checkOptions, checkText, LayoutError } from '@layout/core';

/** Options of {@link reflow}. Of `prefix`, `commit` and `markdown`, give at most one. */
export interface ReflowOptions {
  /**
   * More comment markers, such as `%`. If a line starts with one, the text is taken for source
   * code, and only its comments are refilled. Blanks around a marker are ignored.
   */
  prefix?: string | readonly string[];
  /** The text is a commit message: its subject, trailers, `#` lines and diff stay as they are. */
  commit?: boolean;
  /** The text is Markdown: it has no comments, and `#` and deep indentation are never a prefix. */
  markdown?: boolean;
  /** The distance between tab stops, for the width of a prefix. The default is 8. */
  tabSize?: number;
  /** The width of East Asian Ambiguous characters: one cell (the default) or two. */
  ambiguous?: 'narrow' | 'wide';
}

type Settings = Required<Omit<ReflowOptions, 'prefix'>> & { markers: string[] };

export function resolveOptions(options: ReflowOptions): Settings {
  checkOptions(options);
  const { prefix = [], tabSize = 8 } = options;
  const markers = [prefix].flat().map(toMarker);
  const commit = checkChoice(options.commit, 'commit', [false, true]);
  const markdown = checkChoice(options.markdown, 'markdown', [false, true]);
  if ([markers.length > 0, commit, markdown].filter(Boolean).length > 1) {
    throw invalid('prefix, commit and markdown exclude each other');
  }
  if (!Number.isInteger(tabSize) || tabSize < 1) {
    throw invalid('tabSize must be a whole number of at least 1');
  }
  const ambiguous = checkChoice(options.ambiguous, 'ambiguous', ['narrow', 'wide']);
  return { markers, commit, markdown, tabSize, ambiguous };
}

function toMarker(prefix: string): string {
  checkText(prefix, 'prefix');
  const marker = prefix.trim();
  if (marker === '' || /[\r\n]/.test(prefix)) {
    throw invalid('prefix must be one line, and more than whitespace');
  }
  return marker;
}

function invalid(message: string): LayoutError {
  return new LayoutError('INVALID_ARGUMENT', message);
}
