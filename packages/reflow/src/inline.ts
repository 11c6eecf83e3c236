import type { Span } from '@layout/core';

/** `[text](<a b>)` is no link once it holds a line break. */
const BRACKETED_DESTINATION = /\]\( ?<[^<>]*>/g;

/**
 * What a break between two Chinese or Japanese characters would spoil: a link's destination or
 * label, a tag, a URL up to the punctuation after it, and the domain of an address.
 */
const NAMES =
  /\]\([^()]*\)|\[[^[\]]*\](?!\()|<[^<>]*>|(?::\/\/|www\.|\w@)[^ \u3000-\u303f！（），：；？]*/g;

/** Marks for the offsets of a paragraph. */
export const NO_BREAK = 2;
export const NO_TIGHT_BREAK = 1;

/** Markdown's code spans: each ends at the next run of as many backticks as began it. */
export function codeSpans(text: string): Span[] {
  const lastOfLength = new Map<number, number>();
  for (const run of text.matchAll(/`+/g)) lastOfLength.set(run[0].length, run.index);

  const spans: Span[] = [];
  let start = 0;
  let openLength = 0;
  for (const { 0: run, index } of text.matchAll(/`+/g)) {
    if (openLength === 0) {
      const length = text[index - 1] === '\\' ? run.length - 1 : run.length;
      if ((lastOfLength.get(length) ?? 0) > index) [start, openLength] = [index, length];
    } else if (run.length === openLength) {
      spans.push({ start, end: index + run.length });
      openLength = 0;
    }
  }
  return spans;
}

/** For each offset, the kind of break that would change inline markup there, or 0. */
export function fragileOffsets(text: string): Uint8Array {
  const marks = new Uint8Array(text.length);
  for (const { start, end } of codeSpans(text)) marks.fill(NO_TIGHT_BREAK, start + 1, end);
  for (const { 0: name, index } of text.matchAll(NAMES)) {
    marks.fill(NO_TIGHT_BREAK, index + 1, index + name.length);
  }
  for (const { 0: destination, index } of text.matchAll(BRACKETED_DESTINATION)) {
    marks.fill(NO_BREAK, index + 1, index + destination.length);
  }
  return marks;
}
