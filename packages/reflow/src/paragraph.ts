import { CODE_INDENT, Cursor, expandTabs } from './cursor.js';
import type { Opened } from './containers.js';
import { startsWithElement } from './elements.js';
import { checkboxLength, docTagLength, namesChangedFile, plainMarkerLength } from './markers.js';
import { labelLength } from './prose.js';

/** What a text is. `unknown` is prose that may be Markdown, or code that we failed to see. */
export type TextKind = 'markdown' | 'unknown' | 'comment' | 'commit';

/** Consecutive lines of the input that are refilled as one. */
export interface Passage {
  /** The index of the first line. */
  first: number;
  /** What follows the prefix on each line. */
  contents: string[];
  /** The prefix for new lines. The first line keeps its own. */
  hang: string;
  within: TextKind;
}

/** A paragraph that is still being read, with the lines that it will take. */
export interface Draft extends Passage {
  /** `indented` is plain text whose later lines may start further left than its first. */
  kind: 'plain' | 'indented' | 'item' | 'tag';
  quotes: number;
  /** The least and the greatest `Cursor.depth` of a later line. */
  minDepth: number;
  maxDepth: number;
}

/** Starts a paragraph at the cursor, and passes any marker that its text hangs from. */
export function startDraft(
  first: number,
  cursor: Cursor,
  opened: Opened | undefined,
  within: TextKind,
): Draft {
  const { depth, quotes } = cursor;
  const markerLength = opened?.kind === 'item' ? checkboxLength(cursor.rest) : 0;
  const plainLength = plainMarkerLength(cursor.rest);
  cursor.pass(markerLength || plainLength);
  const draft: Draft = {
    first,
    contents: [cursor.rest],
    hang: hangingPrefix(cursor),
    within,
    kind: 'plain',
    quotes,
    minDepth: depth,
    maxDepth: depth,
  };
  if (opened?.kind === 'item' || plainLength > 0) {
    // People line up the rest of an item loosely: anything to the right of its marker will do.
    draft.kind = 'item';
    draft.minDepth = (opened?.kind === 'item' ? opened.depth : depth) + 1;
    draft.maxDepth = Math.max(depth + CODE_INDENT - 1, cursor.depth + 1);
    if (within === 'commit' && opened?.kind === 'item' && namesChangedFile(cursor.rest)) {
      // In a ChangeLog, an entry may go on right below its star.
      draft.kind = 'tag';
      draft.minDepth = opened.depth;
    }
  } else if (docTagLength(cursor.rest) > 0 || startsWithElement(cursor.rest)) {
    draft.kind = 'tag';
    draft.maxDepth = Infinity;
  }
  return draft;
}

/** Whether the prefix that the cursor has passed fits a later line of the paragraph. */
export function linesUp(draft: Draft, { quotes, depth }: Cursor): boolean {
  return quotes === draft.quotes && depth >= draft.minDepth && depth <= draft.maxDepth;
}

/** Whether a line is indented below an entry such as `name - text`, to go on with it. */
export function hangsFromEntry({ kind, contents, maxDepth }: Draft, { depth }: Cursor): boolean {
  return kind === 'plain' && depth > maxDepth && labelLength(contents[contents.length - 1]) > 0;
}

export function addLine(draft: Draft, cursor: Cursor): void {
  // Projects differ in how a tag's text hangs, so its second line shows the way.
  if (draft.kind === 'tag' && draft.contents.length === 1) draft.hang = hangingPrefix(cursor);
  draft.contents.push(cursor.rest);
}

/** Makes the later lines of a paragraph start where this one does, and gives their prefix. */
export function hangAt(draft: Draft, cursor: Cursor): string {
  draft.kind = 'plain';
  draft.hang = hangingPrefix(cursor);
  draft.minDepth = draft.maxDepth = cursor.depth;
  return draft.hang;
}

/** The line's prefix with its list markers blanked out. */
function hangingPrefix({ line, offset, column }: Cursor): string {
  const prefix = line.slice(0, offset);
  if (!/[^>\t ]/.test(prefix)) return prefix;
  // In `>- a`, the first blank in place of the bullet would count as the quote mark's own.
  if (/>[^>\t ]/.test(prefix)) return blankOut(expandTabs(prefix).replace(/>(?=[^> ])/g, '> '));
  const blanked = blankOut(prefix);
  // A marker before a tab leaves spaces before it, which Git reports as an error.
  const tabbed = blanked.replace(/^(\t*) {1,3}\t/, '$1\t');
  return new Cursor(tabbed).column === column ? tabbed : blanked;
}

function blankOut(prefix: string): string {
  return prefix.replace(/[^>\t ]/g, ' ');
}
