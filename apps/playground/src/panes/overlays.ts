// What can be shown over the text. Each overlay is made only for the lines in view.
import type { Span } from '@layout/core';
import { breakLines, type PrepareOptions, prepareText } from '@layout/linebreak';
import { normalize } from '@layout/normalize';
import type { LayoutLine } from '@layout/paragraph';
import { html, mark, svg } from '../dom.js';
import { caretAt, type Editor } from '../editor/editor.js';
import { paragraphsAround } from '../editor/formatting.js';
import { caretInLines, selectionInLines } from '../editor/in-lines.js';
import { counted } from '../messages.js';

/** Marks in the text, and the entries of the key that explains them. */
export interface Overlay {
  marks: SVGElement[];
  key: HTMLElement[];
}

const SPACE_NAMES: Partial<Record<string, string>> = {
  ' ': 'space',
  '\t': 'tab',
  '\u00a0': 'no-break space',
  '\u2002': 'en space',
  '\u2003': 'em space',
  '\u2009': 'thin space',
  '\u202f': 'narrow no-break space',
  '\u3000': 'ideographic space',
};

const entry = (className: string, text: string): HTMLElement =>
  html('li', '', html('span', `swatch ${className}`), text);

type BreakKind = 'break' | 'hyphen' | 'last-resort';

/** In a column one cell wide, where no word is cut, lines end at every break that can be taken. */
function breaksIn(
  text: string,
  options: PrepareOptions,
): { offset: number; hyphenated: boolean }[] {
  const pieces = breakLines(prepareText(text, options), { width: 1, overflow: 'keep' });
  return pieces
    .slice(1)
    .map(({ start }, index) => ({ offset: start, hyphenated: pieces[index].hyphenated }));
}

function findBreaks(
  { document, text, typesetting }: Editor,
  lines: LayoutLine[],
  shown: Span,
): Map<number, BreakKind> {
  const { start, end } = paragraphsAround(text, shown);
  const paragraphs = text.slice(start, end);
  const { whitespace, hyphenator, protectUrls } = typesetting;
  const kept = document.spans.filter(
    (span) => (span.keepTogether || span.ruby) && span.end > start && span.start < end,
  );
  const allowBreak = (at: number): boolean =>
    !kept.some((span) => span.start < start + at && start + at < span.end);

  const kinds = new Map<number, BreakKind>(lines.map((line) => [line.start, 'last-resort']));
  for (const { offset } of breaksIn(paragraphs, { whitespace, protectUrls: false })) {
    kinds.set(start + offset, 'last-resort');
  }
  for (const { offset, hyphenated } of breaksIn(paragraphs, {
    whitespace,
    hyphenator,
    protectUrls,
    allowBreak,
  })) {
    kinds.set(start + offset, hyphenated ? 'hyphen' : 'break');
  }
  return kinds;
}

function breakOverlay(editor: Editor, lines: LayoutLine[], shown: Span): Overlay {
  const marks = [...findBreaks(editor, lines, shown)].flatMap(([offset, kind]) => {
    if (offset <= shown.start || offset > shown.end || editor.text[offset - 1] === '\n') return [];
    const { x, y, height } = caretInLines(editor, { offset, affinity: 'upstream' });
    return kind === 'hyphen'
      ? mark(kind, { x: x - 2, y: y + height - 5, width: 4, height: 4 })
      : mark(kind, { x: x - 1, y: y + height - 10, width: 2, height: 9 });
  });
  const key = [
    entry('break', 'A line may break here.'),
    entry('hyphen', 'It may break here with a hyphen.'),
    entry(
      'last-resort',
      'It breaks here only if the URL, chip, ruby or word is wider than a line.',
    ),
  ];
  return { marks, key };
}

function levelOverlay({ axes }: Editor, lines: LayoutLine[]): Overlay {
  const tinted = <Tinted extends HTMLElement | SVGElement>(
    element: Tinted,
    level: number,
  ): Tinted => {
    element.style.setProperty('--level', String(level));
    return element;
  };
  const marks = lines.flatMap(({ runs, y, height }) =>
    runs.flatMap(({ x, width, level }, index) => {
      const band = tinted(mark('level', { x, y: y + 1, width, height: height - 2 }), level);
      if (level === runs[index - 1]?.level) return [band];
      return [band, svg('text', { x, y: y + 8 }, String(level))];
    }),
  );
  const levels = new Set(lines.flatMap(({ runs }) => runs.map(({ level }) => level)));
  const directions = axes.isVertical ? ['down', 'up'] : ['left to right', 'right to left'];
  const key = [...levels]
    .sort((one, other) => one - other)
    .map((level) => tinted(entry('level', `Level ${level} runs ${directions[level % 2]}.`), level));
  return { marks, key };
}

/** Such as "2 spaces + 1 tab". */
function describeRun(run: string): string {
  return Array.from(run.matchAll(/(.)\1*/gs), ([same, character]) => {
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return counted(same.length, SPACE_NAMES[character] ?? `U+${code} character`);
  }).join(' + ');
}

/** The runs that `normalize` would change. Equal runs share a number, and an entry in the key. */
function whitespaceOverlay(editor: Editor, shown: Span): Overlay {
  const { changes } = normalize(editor.text);
  const visible = changes.filter(
    ({ analysis }) => analysis.end > shown.start && analysis.start <= shown.end,
  );
  const kinds = [...new Set(visible.map(({ replaced }) => replaced))];
  const marks = visible.flatMap(({ analysis, replaced }) => {
    const rects = selectionInLines(editor, analysis);
    if (rects.length === 0)
      rects.push({ ...caretInLines(editor, caretAt(analysis.start)), width: 3 });
    // The levels have their numbers at the top of the line.
    const { x, y, height } = rects[0];
    const number = svg('text', { x, y: y + height - 2 }, String(kinds.indexOf(replaced) + 1));
    return [...rects.map((rect) => mark('whitespace', rect)), number];
  });
  const sentences = kinds.map((run, index) => `Mark ${index + 1}: ${describeRun(run)} → 1 space`);
  const hidden = changes.length - visible.length;
  if (hidden > 0) sentences.push(`Normalizing changes ${counted(hidden, 'run')} out of view.`);
  if (changes.length === 0) sentences.push('Normalizing changes no whitespace in this text.');
  return { marks, key: sentences.map((sentence) => entry('whitespace', sentence)) };
}

/** The overlays that are switched on. `shown` is the span of `lines`. */
export function overlaysFor(editor: Editor, lines: LayoutLine[], shown: Span): Overlay[] {
  const { showsLevels, showsWhitespace, showsBreaks } = editor.settings;
  return [
    ...(showsLevels ? [levelOverlay(editor, lines)] : []),
    ...(showsWhitespace ? [whitespaceOverlay(editor, shown)] : []),
    ...(showsBreaks ? [breakOverlay(editor, lines, shown)] : []),
  ];
}
