import { checkOptions, checkText, HARD_BREAKS, invalid, type Measurer } from '@layout/core';
import { cellMeasurer } from '@layout/grapheme';
import { checkResultLength, spaces } from './padding.js';
import { END, StyledText } from './styled-text.js';
import type { ColumnOptions } from './types.js';

const TAB_OR_LINE_END = /* @__PURE__ */ new RegExp(`[\\t${HARD_BREAKS}]`, 'g');

export const TAB_SIZE = 8;

export function checkTabSize(tabSize: number): void {
  if (!Number.isInteger(tabSize) || tabSize < 0) {
    throw invalid('tabSize must be a whole number');
  }
}

/** Turns each tab into spaces up to the next stop, and changes nothing else. The default size is 8. */
export function expandTabs(text: string, options: ColumnOptions = {}): string {
  checkText(text);
  checkOptions(options);
  const { tabSize = TAB_SIZE } = options;
  checkTabSize(tabSize);
  if (!text.includes('\t')) return text;
  return withoutTabs(new StyledText(text), cellMeasurer(options), tabSize);
}

/** The source of `styled` with spaces for tabs. `marks` finds those, and what starts a new line. */
export function withoutTabs(
  styled: StyledText,
  measurer: Measurer,
  tabSize: number,
  marks = TAB_OR_LINE_END,
): string {
  let expanded = '';
  let copied = 0;
  // This is at a line's start or after a tab, so it is always on a stop.
  let stop = 0;
  for (const { 0: found, index } of styled.plain.matchAll(marks)) {
    if (found === '\t') {
      const width = tabSize - (measurer.measure(styled.plain, stop, index) % tabSize);
      expanded += styled.passText(copied, index) + styled.passBefore(index + 1) + spaces(width);
      checkResultLength(expanded.length);
      copied = index + 1;
    }
    stop = index + 1;
  }
  return expanded + styled.passText(copied, END);
}
