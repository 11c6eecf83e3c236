import { Break } from '../break-kind.js';
import { Fragments, Gap } from '../fragments.js';
import { ANYWHERE } from '../opportunities/options.js';
import type { Workspace } from '../workspace.js';
import type { Settings } from './options.js';
import type { Measured } from './prepared.js';
import { Ruler } from './ruler.js';
import { isDash, loadRoles, Role, Unit } from './units.js';

/**
 * Cuts a text into fragments and measures them. A fragment ends at each marked break, and also
 * wherever there is something to collapse, hide or stretch, though no line may end there.
 */
class Splitter {
  readonly paragraphs: number[] = [];
  readonly ruler: Ruler;
  widestPiece = 0;
  widestParagraph = 0;
  private readonly roles = loadRoles();
  /** How far the text is read, and the running totals there. */
  private offset = 0;
  private position = 0;
  private spaces = 0;
  /** The first fragment since the last break. */
  private pieceStart = 0;
  /** The first fragment since the last tab. */
  private beforeTab = 0;
  private hasTabs: boolean | undefined = undefined;

  constructor(
    private readonly text: string,
    private readonly settings: Settings,
    private readonly workspace: Workspace,
    private readonly fragments: Fragments,
  ) {
    this.ruler = new Ruler(text, settings, workspace);
  }

  readText(): void {
    const { units } = this.workspace;
    const { length } = this.text;
    // With a line feed after the text, no loop has to watch for its end.
    units[length] = Unit.LineFeed;
    for (; this.offset <= length; this.offset++) {
      this.readParagraph();
      const next = this.offset + 1;
      const isCrLf = units[this.offset] === Unit.CarriageReturn && units[next] === Unit.LineFeed;
      if (isCrLf && next < length) this.offset = next;
    }
  }

  private readParagraph(): void {
    const { fragments } = this;
    const first = (this.pieceStart = this.beforeTab = fragments.count);
    this.position = this.spaces = 0;
    let last: number;
    do {
      if (this.settings.allowBreak === undefined) this.readPlainWords();
      last = this.readFragment();
      this.endFragment(last, this.readGap(last, last === first));
    } while (fragments.breaks[last] !== Break.Hard);
    this.paragraphs.push(first, last);

    if (this.settings.preserve && this.position > fragments.rights[last]) {
      fragments.breaks[this.readFragment()] = Break.Hard;
    }
    this.widestParagraph = Math.max(this.widestParagraph, fragments.rights[fragments.count - 1]);
  }

  /**
   * A shortcut for most of any text: words of letters, each with one space or none and then a free
   * break. It gives what `readFragment` and `readGap` would, at twice the speed.
   */
  private readPlainWords(): void {
    const { fragments, ruler, roles } = this;
    if (this.pieceStart < fragments.count) return;
    const { units, marks } = this.workspace;
    const { letterWidths } = ruler;
    let { offset, position, spaces, widestPiece } = this;
    while (roles[units[offset]] === Role.Letter) {
      let end = offset;
      let sum = 0;
      let unit = units[end];
      do {
        sum += unit < letterWidths.length ? letterWidths[unit] : NaN;
        unit = units[++end];
      } while ((marks[end] | roles[unit]) === 0);
      const next = unit === Unit.Space ? end + 1 : end;
      if (marks[next] !== Break.Free || roles[units[next]] !== Role.Letter) break;
      if (next > end ? marks[end] !== Break.None : isDash(units[end - 1])) break;

      const right = position + ruler.wordWidth(offset, end, sum);
      if (right - position > widestPiece) widestPiece = right - position;
      fragments.add(offset, end, position, right, spaces, Break.Free);
      const space = next > end ? ruler.spaceWidth(end) : 0;
      position = right + space;
      spaces += space;
      offset = next;
    }
    this.offset = offset;
    this.position = position;
    this.spaces = spaces;
    this.widestPiece = widestPiece;
    this.pieceStart = fragments.count;
  }

  /** A space in a cluster with something else is text. */
  private roleAt(offset: number): Role {
    const { units, marks } = this.workspace;
    const role = this.roles[units[offset]];
    if (role !== Role.Space && role !== Role.NoBreakSpace) return role;
    return marks[offset] === Break.InCluster || marks[offset + 1] === Break.InCluster
      ? Role.Letter
      : role;
  }

  /** Adds the fragment that starts here, which may be empty, and returns its index. */
  private readFragment(): number {
    const { ruler, offset: start, position: left, spaces } = this;
    const { units, marks } = this.workspace;
    const { letterWidths } = ruler;
    let end = start;
    let sum = 0;
    for (let role = this.roleAt(end); role <= Role.NoBreakSpace; role = this.roleAt(end)) {
      sum += units[end] < letterWidths.length ? letterWidths[units[end]] : NaN;
      end++;
      if (role === Role.NoBreakSpace) {
        this.spaces += ruler.spaceWidth(end - 1);
        break;
      }
      if (marks[end] === Break.InCluster) sum = NaN;
      else if (marks[end] !== Break.None) break;
    }
    if (end > start) this.position += ruler.wordWidth(start, end, sum);
    this.offset = end;
    return this.fragments.add(start, end, left, this.position, spaces, Break.None);
  }

  /** Reads the gap after a fragment, and returns the kind of break that it is. */
  private readGap(index: number, isFirst: boolean): Break {
    const { settings, fragments, offset: start } = this;
    const isIndentation = isFirst && fragments.starts[index] === start;
    const isKept = settings.preserve || isIndentation;
    let hasWhitespace = false;
    let role = this.roleAt(start);
    for (; role >= Role.Space; role = this.roleAt(++this.offset)) {
      if (role === Role.SoftHyphen || (hasWhitespace && !isKept))
        fragments.setGap(index, Gap.Rewritten);
      else if (role === Role.Tab && isKept) this.readTab(index);
      else {
        const width = this.spaceWidth(role, index);
        this.position += width;
        if (!isIndentation) this.spaces += width;
      }
      hasWhitespace ||= role !== Role.SoftHyphen;
    }

    if (role === Role.HardBreak) return Break.Hard;
    const { units, marks } = this.workspace;
    let mark: Break = marks[this.offset];
    // LB20a ties a soft hyphen to the word after it, but the space before it still breaks.
    for (let offset = start + 1; offset < this.offset; offset++) mark ||= marks[offset];
    if (isIndentation || mark === Break.None || settings.allowBreak?.(this.offset) === false)
      return Break.None;
    if (hasWhitespace) return mark;
    const isSoftHyphen =
      mark === Break.Free && this.offset > start && settings.tailoring !== ANYWHERE;
    if (mark === Break.Hyphen || isSoftHyphen) {
      fragments.setHyphen(index, this.ruler.hyphenWidth(start));
      return Break.Hyphen;
    }
    return mark === Break.Free && isDash(units[start - 1]) ? Break.AfterDash : mark;
  }

  private endFragment(index: number, kind: Break): void {
    const { fragments } = this;
    fragments.breaks[index] = kind;
    if (kind < Break.Free) return;
    const width = fragments.extent(this.pieceStart, index, 0) + fragments.hyphen(index);
    this.widestPiece = Math.max(this.widestPiece, width);
    this.pieceStart = index + 1;
  }

  /** The width of the space here, or of a tab that collapses to one. */
  private spaceWidth(role: Role, index: number): number {
    const { ruler, offset } = this;
    if (role === Role.Tab) {
      this.fragments.setGap(index, Gap.Rewritten);
      return ruler.plainSpaceWidth();
    }
    const width = ruler.spaceWidth(offset);
    // The spaces beside a tab are shown one by one.
    if ((this.hasTabs ??= this.text.includes('\t')))
      ruler.recordClusters(offset, offset + 1, width);
    return width;
  }

  private readTab(index: number): void {
    const { fragments } = this;
    if (fragments.nextTabs === undefined) {
      fragments.tabWidth = this.settings.tabSize * this.ruler.plainSpaceWidth();
    }
    while (this.beforeTab <= index) fragments.setNextTab(this.beforeTab++, this.position);
    fragments.setGap(index, Gap.Tabbed);
    this.position += fragments.tabAdvance(this.position);
  }
}

/** Makes the fragments of a text from the marks of its breaks. */
export function splitAndMeasure(
  text: string,
  settings: Settings,
  workspace: Workspace,
  expectedFragments: number,
): Measured {
  const { measurer, inCells } = settings;
  const fragments = new Fragments(expectedFragments);
  const splitter = new Splitter(text, settings, workspace, fragments);
  splitter.readText();
  const { paragraphs, widestPiece, widestParagraph } = splitter;
  const clusterMeasurer = inCells ? measurer : splitter.ruler.recording;
  return { text, fragments, paragraphs, widestPiece, widestParagraph, inCells, clusterMeasurer };
}
