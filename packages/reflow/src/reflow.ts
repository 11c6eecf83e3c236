import { checkText, checkWidth } from '@layout/core';
import { CommitMessage } from './commit.js';
import { readDocument, readMarkdown } from './document.js';
import { LineEditor, splitLines } from './editor.js';
import type { IsReserved } from './fill.js';
import { hangLikeNeighbours } from './hanging.js';
import { isGenerated } from './notices.js';
import { type ReflowOptions, resolveOptions, type Settings } from './options.js';
import type { Passage } from './paragraph.js';
import { createRefiller } from './refill.js';
import { rememberingLastText, Source } from './source.js';
import type { Emit } from './structure.js';
import { type Switch, switchedOn } from './switches.js';

/**
 * The signs of prose look at whole lines, so new lines may, rarely, read otherwise than the old. The
 * result is therefore read again until it stays as it is.
 */
const MAX_PASSES = 4;

/**
 * Joins and refills the paragraphs of hard-wrapped text to `width` cells. Indentation, comment
 * markers, quotes and lists are kept. Code, tables, headings and the like are left alone, and so
 * are the kind of line end and a missing last one. Reflowing the result again changes nothing.
 *
 * With a `syntax`, it throws a `LayoutError` with the code `UNSAFE_REFLOW` unless it can show that
 * nothing but comments has changed.
 *
 * @param width At least 1. `Infinity` puts each paragraph on one line.
 */
export function reflow(text: string, width: number, options: ReflowOptions = {}): string {
  checkText(text);
  checkWidth(width, 'width', 1);
  const settings = resolveOptions(options);
  settings.source &&= rememberingLastText(settings.source);
  // Once lines have moved, a range no longer names the same ones.
  const passes = options.lines ? 1 : MAX_PASSES;
  for (let pass = 0; pass < passes; pass++) {
    const result = reflowOnce(text, width, settings);
    if (result === text) break;
    text = result;
  }
  return text;
}

function reflowOnce(text: string, width: number, settings: Settings): string {
  const { source, commit, commentChar, markdown, markers } = settings;
  const lines = splitLines(text);
  if (!commit && isGenerated(lines, markdown)) return text;
  const refill: Refill = (read, isReserved = () => false) => {
    const found: (Passage | Switch)[] = [];
    read((each) => found.push(each));
    const paragraphs = switchedOn(found);
    hangLikeNeighbours(paragraphs, lines);
    const editor = new LineEditor(text, lines);
    paragraphs.forEach(createRefiller(editor, width, settings, isReserved));
    return editor.finish();
  };

  if (source) return reflowSource(text, new Source(lines, source), refill);
  if (commit) return reflowCommit(lines, commentChar, refill);
  if (markdown) return refill((emit) => readMarkdown(lines, emit));
  return refill(
    (emit) => readDocument(lines, markers, emit),
    (start) => markers.some((marker) => start.startsWith(marker)),
  );
}

/** Gives the text with each paragraph refilled that `read` emits. */
type Refill = (read: (emit: Emit) => void, isReserved?: IsReserved) => string;

function reflowSource(text: string, source: Source, refill: Refill): string {
  const result = refill((emit) => source.read(emit));
  if (result !== text) source.verify(splitLines(result));
  return result;
}

function reflowCommit(lines: readonly string[], commentChar: string, refill: Refill): string {
  const message = new CommitMessage(lines, commentChar);
  const isReserved: IsReserved = (start) => message.isReserved(start);
  const result = refill((emit) => message.read(emit, 'trailers'), isReserved);
  // Joining can make trailers of prose, as when `Note: a` takes in the line below it.
  if (new CommitMessage(splitLines(result), commentChar).trailers === message.trailers)
    return result;
  return refill((emit) => message.read(emit, 'last paragraph'), isReserved);
}
