import { Break } from '../break-kind.js';
import { Gap } from '../fragments.js';
import type { Fragments } from '../fragments.js';
import { ANYWHERE } from '../opportunities/options.js';
import type { Settings } from './options.js';
import type { Measured } from './prepared.js';
import { Ruler } from './ruler.js';

const TAB = 0x09;
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const DELETE = 0x7f;
const NO_BREAK_SPACE = 0xa0;
const SOFT_HYPHEN = 0xad;

/** Classes BK, CR, LF and NL (LB4, LB5). */
const isHardBreak = (unit: number): boolean =>
  (unit >= LF && unit <= CR) || unit === 0x85 || unit === 0x2028 || unit === 0x2029;
const isDash = (unit: number): boolean => unit === 0x2d || (unit >= 0x2010 && unit <= 0x2014);

/**
 * Cuts a text into fragments and measures them. A fragment ends at each marked break, and also
 * wherever there is something to collapse, hide or stretch, though no line may end there.
 */
class Splitter {
  readonly paragraphs: number[] = [];
  readonly ruler: Ruler;
  verbatim = true;
  /** How far the text is read, and the running totals there. */
  private offset = 0;
  private position = 0;
  private spaces = 0;

  constructor(
    private readonly text: string,
    private readonly settings: Settings,
    private readonly marks: Uint8Array,
    private readonly fragments: Fragments,
  ) {
    this.ruler = new Ruler(text, settings, marks);
    fragments.clear();
  }

  readText(): void {
    const { text } = this;
    do {
      this.readParagraph();
      const isCrLf = text[this.offset] === '\r' && text[this.offset + 1] === '\n';
      this.offset += isCrLf ? 2 : 1;
    } while (this.offset <= text.length);
  }

  private readParagraph(): void {
    const { fragments } = this;
    const first = fragments.count;
    this.position = this.spaces = 0;
    let last: number;
    do {
      last = this.readFragment();
      fragments.breaks[last] = this.readGap(last, last === first);
    } while (fragments.breaks[last] !== Break.Hard);
    this.paragraphs.push(first, last);

    if (this.settings.preserve && this.position > fragments.rights[last]) {
      fragments.breaks[this.readFragment()] = Break.Hard;
    }
    const { nextTabs } = fragments;
    for (let index = fragments.count - 2; nextTabs !== undefined && index >= first; index--) {
      nextTabs[index] = Math.min(nextTabs[index], nextTabs[index + 1]);
    }
  }

  /** Whether `unit` belongs between fragments. A space that carries a mark is text. */
  private isGap(unit: number, offset: number): boolean {
    if (unit !== SPACE) return unit === TAB || unit === SOFT_HYPHEN;
    return this.marks[offset] !== Break.InCluster && this.marks[offset + 1] !== Break.InCluster;
  }

  /** Adds the fragment that starts here, which may be empty, and returns its index. */
  private readFragment(): number {
    const { text, marks, fragments, offset: start, position: left } = this;
    const { charCodeAt } = String.prototype;
    const index = fragments.count++;
    fragments.spaces[index] = this.spaces;

    let end = start;
    let isAscii = true;
    while (end < text.length) {
      const unit = charCodeAt.call(text, end);
      if (unit <= SPACE || unit >= DELETE) {
        if (this.isGap(unit, end) || isHardBreak(unit)) break;
        isAscii = false;
        if (unit === NO_BREAK_SPACE && marks[end + 1] !== Break.InCluster) {
          this.spaces += this.ruler.width(end, ++end);
          break;
        }
      }
      const mark = marks[++end];
      if (mark !== Break.None && mark !== Break.InCluster) break;
    }

    const isCounted = isAscii && this.settings.inCells;
    this.position += isCounted ? end - start : this.ruler.fragmentWidth(start, end, left);
    this.offset = end;
    fragments.starts[index] = start;
    fragments.ends[index] = end;
    fragments.lefts[index] = left;
    fragments.rights[index] = this.position;
    fragments.hyphens[index] = 0;
    fragments.gaps[index] = Gap.Verbatim;
    return index;
  }

  /** Reads the gap after a fragment, and returns the kind of break that it is. */
  private readGap(index: number, isFirst: boolean): Break {
    const { text, settings, fragments, offset: start } = this;
    const { charCodeAt } = String.prototype;
    const isIndentation = isFirst && fragments.starts[index] === start;
    let hasWhitespace = false;
    let end = start;
    let unit = 0;
    for (; end < text.length && this.isGap((unit = charCodeAt.call(text, end)), end); end++) {
      const isKept = settings.preserve || isIndentation;
      if (unit === SOFT_HYPHEN || (hasWhitespace && !isKept)) this.rewriteGap(index, Gap.Rewritten);
      else if (unit === TAB && isKept) this.readTab(index);
      else {
        const width = this.spaceWidth(unit, end, index);
        this.position += width;
        if (!isIndentation) this.spaces += width;
      }
      hasWhitespace ||= unit !== SOFT_HYPHEN;
    }
    this.offset = end;

    if (end === text.length || isHardBreak(unit)) return Break.Hard;
    const mark: Break = this.marks[end];
    if (isIndentation || mark === Break.None || settings.allowBreak?.(end) === false)
      return Break.None;
    if (hasWhitespace) return mark;
    if (
      mark === Break.Hyphen ||
      (mark === Break.Free && end > start && settings.tailoring !== ANYWHERE)
    ) {
      fragments.hyphens[index] = this.ruler.hyphenWidth(start);
      return Break.Hyphen;
    }
    return mark === Break.Free && isDash(charCodeAt.call(text, start - 1)) ? Break.AfterDash : mark;
  }

  /** The width of a space, or of a tab that collapses to one. */
  private spaceWidth(unit: number, offset: number, index: number): number {
    if (unit === TAB) this.rewriteGap(index, Gap.Rewritten);
    if (this.settings.inCells) return 1;
    return unit === TAB ? this.ruler.plainSpaceWidth() : this.ruler.spaceWidth(offset);
  }

  private readTab(index: number): void {
    const { fragments } = this;
    if (fragments.nextTabs === undefined) {
      fragments.nextTabs = new Float64Array(this.text.length + 1).fill(Infinity);
      fragments.tabWidth = this.settings.tabSize * this.ruler.plainSpaceWidth();
    }
    fragments.nextTabs[index] = Math.min(fragments.nextTabs[index], this.position);
    this.position += fragments.tabAdvance(this.position);
    this.rewriteGap(index, Gap.Tabbed);
  }

  private rewriteGap(index: number, gap: Gap): void {
    this.fragments.gaps[index] = Math.max(this.fragments.gaps[index], gap);
    this.verbatim = false;
  }
}

/** Finds the widest run of fragments with no break in it, and the widest paragraph. */
function widest(fragments: Fragments): { widestPiece: number; widestParagraph: number } {
  const { breaks, hyphens, rights } = fragments;
  let widestPiece = 0;
  let widestParagraph = 0;
  for (let first = 0, last = 0; last < fragments.count; last++) {
    if (breaks[last] < Break.Free) continue;
    const width = fragments.extent(first, last, 0) + hyphens[last];
    if (width > widestPiece) widestPiece = width;
    if (breaks[last] === Break.Hard) widestParagraph = Math.max(widestParagraph, rights[last]);
    first = last + 1;
  }
  return { widestPiece, widestParagraph };
}

/** Fills `fragments` from a text and the marks of its breaks. */
export function splitAndMeasure(
  text: string,
  settings: Settings,
  marks: Uint8Array,
  fragments: Fragments,
): Measured {
  const splitter = new Splitter(text, settings, marks, fragments);
  splitter.readText();
  const { widestPiece, widestParagraph } = widest(fragments);
  return {
    text,
    fragments,
    paragraphs: splitter.paragraphs,
    widestPiece,
    widestParagraph,
    verbatim: splitter.verbatim,
    cells: settings.inCells ? settings.measurer : undefined,
    clusterPositions: splitter.ruler.clusterPositions,
  };
}
