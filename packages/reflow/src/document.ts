import { frontMatterLength, isFence, SIGNATURE } from './blocks.js';
import { isCode } from './code.js';
import { CommentReader } from './comments.js';
import { CODE_INDENT, commonIndent, Cursor, hasText } from './cursor.js';
import { type Emit, StructureReader } from './structure.js';

/** Reads Markdown, in which there are no comments and deep indentation is always code. */
export function readMarkdown(lines: readonly string[], emit: Emit): void {
  const reader = new StructureReader('document', 0, emit);
  for (let index = frontMatterLength(lines); index < lines.length; index++) {
    reader.read(lines[index], index);
  }
  reader.flush();
}

/** Reads input of unknown kind: source code, where only comments are text, or else prose. */
export function readDocument(
  lines: readonly string[],
  markers: readonly string[],
  emit: Emit,
): void {
  const first = lines.findIndex(hasText);
  if (first < 0) return;
  const hashes = lines.every((line) => /^[ \t]*(?:#|$)/.test(line));
  const comments = new CommentReader(lines, markers, hashes, emit);
  const insideBlock = comments.isInsideBlock(first);
  if (insideBlock || hasMarker(lines, markers) || isSource(lines, first, comments)) {
    let index = insideBlock ? comments.readInsideBlock(first) : first;
    while (index < lines.length) index = comments.read(index);
  } else {
    readProse(lines, comments, emit);
  }
}

function hasMarker(lines: readonly string[], markers: readonly string[]): boolean {
  return markers.some((marker) => lines.some((line) => line.trimStart().startsWith(marker)));
}

/** Source code starts with a comment, or starts with code and has a comment or a closing brace. */
function isSource(lines: readonly string[], first: number, comments: CommentReader): boolean {
  if (comments.startsAt(first) || /^#[!/]/.test(lines[first])) return true;
  return (
    isCode(lines[first].trim()) &&
    lines.some((line, index) => comments.startsAt(index) || /^[ \t]*\}/.test(line)) &&
    !lines.some(isFence)
  );
}

function readProse(lines: readonly string[], comments: CommentReader, emit: Emit): void {
  const common = commonIndent(lines);
  const indent = common >= CODE_INDENT ? common : 0;
  const reader = new StructureReader('document', indent, emit);
  const start = frontMatterLength(lines);
  for (let index = start; index < lines.length;) {
    const line = lines[index];
    const isComment =
      start === 0 &&
      reader.allowsComment &&
      comments.startsAt(index) &&
      !isPunctuation(new Cursor(line, indent), reader.inProse);
    reader.read(line, index);
    index = isComment ? comments.read(index) : index + 1;
  }
  reader.flush();
}

/** Whether a comment marker is rather a dash in a sentence, a signature's, or in indented code. */
function isPunctuation({ indent, rest }: Cursor, inProse: boolean): boolean {
  return indent >= CODE_INDENT || rest === SIGNATURE || (inProse && /^[-;]/.test(rest));
}
