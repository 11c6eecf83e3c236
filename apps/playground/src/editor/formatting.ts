// Switches a format of the toolbar on or off for the selection.
import type { Span } from '@layout/core';
import { type SpanSettings, wordAt } from '@layout/paragraph';
import { clearing, type Format, includes, rivalsOf } from '../formats.js';
import type { Editor } from './editor.js';

export const hasFormat = (present: SpanSettings, { inline, paragraph }: Format): boolean =>
  paragraph ? includes(present.paragraph, paragraph) : includes(present, inline);

/** The paragraphs that a span touches, with their line ends. */
export function paragraphsAround(text: string, { start, end }: Span): Span {
  return {
    start: text.slice(0, start).lastIndexOf('\n') + 1,
    end: text.indexOf('\n', Math.max(end - 1, start)) + 1 || text.length,
  };
}

function rangeFor({ document, text, selection, caret }: Editor, format: Format): Span {
  if (format.paragraph) return paragraphsAround(text, selection);
  if (!format.inline?.keepTogether || selection.start < selection.end) return selection;
  // A chip does not grow as one types, so with no selection it is the chip or the word at the caret.
  const chip = document.spans.find(
    ({ keepTogether, start, end }) => keepTogether && start < caret.offset && caret.offset < end,
  );
  const { start, end } = chip ?? wordAt(document, caret);
  return { start, end };
}

export function toggleFormat(editor: Editor, format: Format): void {
  const span = rangeFor(editor, format);
  const settingsOf = ({ inline, paragraph }: Format): SpanSettings => ({
    ...inline,
    ...(paragraph && { paragraph }),
  });
  const steps = hasFormat(editor.formatOf(span), format)
    ? [clearing(settingsOf(format))]
    : [...rivalsOf(format).map((rival) => clearing(settingsOf(rival))), settingsOf(format)];
  editor.format(span, steps);
}
