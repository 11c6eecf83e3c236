/** Markdown reads indentation with tab stops of 4, however tabs are shown. */
const TAB_STOP = 4;

/** From this indentation on, Markdown sees code and no marker. */
export const CODE_INDENT = 4;

/** Walks over the markers that start a line. It always rests on a character that is not blank. */
export class Cursor {
  readonly line: string;
  offset = 0;
  column = 0;
  /** The column where the content of the innermost quote or list item starts. */
  edge: number;
  /** How many quote marks were passed, and the edge that the last one left. */
  quotes = 0;
  quoteEdge: number;

  constructor(line: string, edge = 0) {
    this.line = line;
    this.edge = this.quoteEdge = edge;
    this.pass(0);
  }

  get atEnd(): boolean {
    return this.offset === this.line.length;
  }

  get indent(): number {
    return this.column - this.edge;
  }

  /** The column counted from the last quote mark, in which `>>a` and `> > a` agree. */
  get depth(): number {
    return this.column - this.quoteEdge;
  }

  get rest(): string {
    return this.line.slice(this.offset);
  }

  /** Passes a marker of this length and the blanks after it. */
  pass(length: number): void {
    this.offset += length;
    this.column += length;
    for (; isBlank(this.line[this.offset]); this.offset++) {
      this.column += this.line[this.offset] === ' ' ? 1 : TAB_STOP - (this.column % TAB_STOP);
    }
  }

  /** Passes a quote mark, if there is one. The mark owns one space after it. */
  passQuote(): boolean {
    if (this.line[this.offset] !== '>' || this.indent >= CODE_INDENT) return false;
    const afterSpace = this.column + 2;
    this.pass(1);
    this.edge = this.quoteEdge = Math.min(this.column, afterSpace);
    this.quotes++;
    return true;
  }
}

/** Only these two are ever added or removed. `trim` and `\s` would take no-break spaces too. */
export function isBlank(character: string | undefined): boolean {
  return character === ' ' || character === '\t';
}

export function trimBlankEnd(text: string): string {
  let end = text.length;
  while (isBlank(text[end - 1])) end--;
  return text.slice(0, end);
}

export function hasText(line: string): boolean {
  return /[^ \t]/.test(line);
}

/** The least indentation among the lines that hold text, in columns. */
export function commonIndent(lines: readonly string[]): number {
  let least = Infinity;
  for (const line of lines) {
    if (hasText(line)) least = Math.min(least, new Cursor(line).column);
    if (least === 0) break;
  }
  return least === Infinity ? 0 : least;
}

export function expandTabs(text: string): string {
  return text
    .split('\t')
    .reduce((done, part) => done + ' '.repeat(TAB_STOP - (done.length % TAB_STOP)) + part);
}
