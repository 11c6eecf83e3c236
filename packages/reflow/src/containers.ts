import { isRule } from './blocks.js';
import { CODE_INDENT, type Cursor } from './cursor.js';

/** A blank line continues every open item, so only a bound on them keeps time linear. */
const MAX_NESTING = 64;

const QUOTE = 0;
const ITEM_MARKER = /^(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$)/;
/** Only a bullet or a 1, with text after it, starts a list in the middle of a paragraph. */
const INTERRUPTING_ITEM = /^(?:[-+*]|0*1[.)])[ \t]+[^ \t]/;

/** What a line opened last: a quote, or an item whose marker is at this `Cursor.depth`. */
export type Opened = { kind: 'quote' } | { kind: 'item'; depth: number };

/** The open quotes and list items, by CommonMark's rules (sections 5.1 and 5.2). */
export class Containers {
  /** Outermost first: `QUOTE`, or the indentation that an item asks of its later lines. */
  readonly #open: number[] = [];
  #matched = 0;
  #lastItemIsEmpty = false;

  get count(): number {
    return this.#open.length;
  }

  get isFull(): boolean {
    return this.#open.length === MAX_NESTING;
  }

  /** Passes the prefixes of the containers that this line continues. Is that all of them? */
  match(cursor: Cursor): boolean {
    const open = this.#open;
    // An item may begin with at most one blank line.
    const most = cursor.atEnd && this.#lastItemIsEmpty ? open.length - 1 : open.length;
    this.#lastItemIsEmpty = false;
    for (this.#matched = 0; this.#matched < most; this.#matched++) {
      const indent = open[this.#matched];
      if (indent === QUOTE ? !cursor.passQuote() : !cursor.atEnd && cursor.indent < indent) break;
      cursor.edge += indent;
    }
    return this.#matched === open.length;
  }

  /** Passes the markers of new containers. Opening one closes those that were not matched. */
  open(cursor: Cursor, inParagraph: boolean): Opened | undefined {
    let opened: Opened | undefined;
    while (this.#matched < MAX_NESTING && cursor.indent < CODE_INDENT) {
      const { depth } = cursor;
      const indent = cursor.passQuote() ? QUOTE : passItem(cursor, inParagraph && !opened);
      if (indent === undefined) break;
      this.closeUnmatched();
      this.#matched = this.#open.push(indent);
      this.#lastItemIsEmpty = indent !== QUOTE && cursor.atEnd;
      opened = indent === QUOTE ? { kind: 'quote' } : { kind: 'item', depth };
    }
    return opened;
  }

  /** For every line but a lazy one, which continues a paragraph without its prefixes. */
  closeUnmatched(): void {
    if (this.#matched < this.#open.length) this.#open.length = this.#matched;
  }
}

/** Passes a list marker, if there is one, and returns the indentation of the item's content. */
function passItem(cursor: Cursor, inParagraph: boolean): number | undefined {
  const { rest, edge } = cursor;
  const marker = ITEM_MARKER.exec(rest)?.[0];
  if (!marker || isRule(rest) || (inParagraph && !INTERRUPTING_ITEM.test(rest))) return undefined;
  const markerEnd = cursor.column + marker.length;
  cursor.pass(marker.length);
  const startsWithText = !cursor.atEnd && cursor.column - markerEnd <= CODE_INDENT;
  cursor.edge = startsWithText ? cursor.column : markerEnd + 1;
  return cursor.edge - edge;
}
