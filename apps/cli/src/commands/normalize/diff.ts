import { type Change, createNormalizer, offsetConverter } from '@layout/normalize';
import { type Block, splitLines } from '../../input/reader.js';
import { inParts } from './parts.js';

/** Code points shown on each side of a change. */
const CONTEXT = 20;
/** The report is handed on in parts of about this many units. */
const PART_LENGTH = 1 << 16;
const MARKS: Partial<Record<string, string>> = { ' ': '·', '\t': '→' };

/** A line for each change, such as `notes.txt:3:5: Name[→→]Ada`, several to a string. */
export function* describeChanges(label: string, block: Block): Generator<string> {
  let report = '';
  for (const [index, line] of splitLines(block.text).entries()) {
    const place = `${visible(label)}:${block.line + index}`;
    const { length, toUtf16 } = offsetConverter(line, 'codepoint');
    const excerpt = (start: number, end: number): string =>
      visible(line.slice(toUtf16(Math.max(start, 0)), toUtf16(Math.min(end, length))));
    for (const { analysis, replaced } of changesOf(line)) {
      const { start, end } = analysis;
      const before = (start > CONTEXT ? '…' : '') + excerpt(start - CONTEXT, start);
      const after = excerpt(end, end + CONTEXT) + (end + CONTEXT < length ? '…' : '');
      report += `${place}:${start + 1}: ${before}[${showRun(replaced)}]${after}\n`;
      if (report.length < PART_LENGTH) continue;
      yield report;
      report = '';
    }
  }
  yield report;
}

function* changesOf(line: string): Generator<Change> {
  for (const part of inParts(createNormalizer({ offsets: 'codepoint' }), line)) yield* part.changes;
}

function showRun(run: string): string {
  const shown = Array.from(run.slice(0, CONTEXT), mark).join('');
  return run.length > CONTEXT ? `${shown}… ${run.length} in all` : shown;
}

/** Marks controls, and all whitespace but a single space. */
function visible(text: string): string {
  return text.replace(/(?! )[\p{Cc}\p{White_Space}]|(?<=\s) | (?=\s)/gu, mark);
}

function mark(character: string): string {
  const hex = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return MARKS[character] ?? `<U+${hex}>`;
}
