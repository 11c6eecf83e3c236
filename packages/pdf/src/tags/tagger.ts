// A line is drawn from left to right, and read in the order of its text. So its content is marked in pieces
// (ISO 32000-1, 14.7.4) while it is drawn, and those join the structure afterwards, sorted.
import type { DisplayItem, Layout, LayoutLine, Paint, Rect } from '@layout/paragraph';
import { type GlyphItem, isOrnament } from '../clusters.js';
import type { PlacedBox } from '../flow/boxes.js';
import { addLink, type LinkItem } from '../link.js';
import type { PdfKit } from '../pdfkit.js';
import type { Structure } from './structure.js';

/** Text that says nothing of the box that it stands for. */
const PLACEHOLDER = /^[\ufffc\s]*$/;
/** These must have a description. */
const ILLUSTRATIONS = ['Figure', 'Formula'];

/** Marked content that is read without a break. */
interface Piece {
  content: object;
  start: number;
  isLabel?: boolean;
  /** Set for an inline box. */
  alt?: string;
  link?: LinkItem;
}

/** The lines that one column has of a layout, and what is drawn for them. */
export interface TaggedPart<Style> {
  text: string;
  layout: Layout;
  lines: readonly LayoutLine[];
  items: readonly DisplayItem[];
  boxes: readonly PlacedBox[];
  paint: Paint<Style> | undefined;
}

const touch = (a: Rect, b: Rect): boolean =>
  a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;

/** The rectangle around a run's stretch of the baseline, a little larger for rounding. */
function baselineOf({ run: { face, size, ids, xs, ys } }: GlyphItem): Rect {
  const [x, y] = [xs, ys].map((all) => all.reduce((a, b) => Math.min(a, b)) - 0.01);
  const [right, bottom] = [xs, ys].map((all) => all.reduce((a, b) => Math.max(a, b)) + 0.01);
  return {
    x,
    y,
    width: right - x + (face.advance(ids[ids.length - 1]) * size) / face.unitsPerEm,
    height: bottom - y,
  };
}

const isArtifact = (line: LayoutLine): boolean => line.paragraph?.tag === 'Artifact';

/** Marks one part as it is drawn. Whatever is not text, or a box that has some, is an artifact. */
export class Tagger<Style> {
  readonly #pieces = new Map<LayoutLine, Piece[]>();
  readonly #links: LinkItem[];
  /** The lines that are not drawn in the order in which they are read. */
  readonly #reordered: Set<LayoutLine>;
  /** How much marked content the caller has open. */
  readonly #depth: number;
  /** What is open of ours: an artifact, or plain text that has come as far as this line. */
  #open: 'artifact' | LayoutLine | undefined;

  constructor(
    private readonly document: PdfKit,
    private readonly part: TaggedPart<Style>,
  ) {
    this.#depth = document.page.markings.length;
    this.#links = part.items.filter((item) => item.kind === 'link');
    this.#reordered = new Set(part.boxes.map(({ line }) => line));
    for (const item of part.items) {
      if (item.kind === 'glyphs' && item.run.direction === 'rtl') this.#reordered.add(item.line);
    }
  }

  mark(item: DisplayItem): void {
    if (item.kind === 'link') return;
    if (item.kind !== 'glyphs' || isOrnament(item) || isArtifact(item.line))
      return this.#openArtifact();
    const { run, line } = item;
    const isLabel = run.role === 'marker';
    const link = isLabel ? undefined : this.#linkAt(run.style, () => baselineOf(item));
    const isPlain = !isLabel && !link && line.direction === 'ltr' && !this.#reordered.has(line);
    const goesOn = this.#open === line || (typeof this.#open === 'object' && !line.first);
    if (!(isPlain && goesOn)) this.#openPiece(line, { start: run.start, isLabel, link });
    this.#open = isPlain ? line : undefined;
  }

  /** Marks what the caller is about to draw in a box. The text that the box stands for describes it. */
  markBox({ run, rect, line, source }: PlacedBox): void {
    this.close();
    if (PLACEHOLDER.test(source) || isArtifact(line)) return this.#openArtifact();
    this.#openPiece(line, {
      start: run.start,
      alt: source,
      link: this.#linkAt(run.style, () => rect),
    });
  }

  close(): void {
    while (this.document.page.markings.length > this.#depth) this.document.endMarkedContent();
    this.#open = undefined;
  }

  addTo(structure: Structure): void {
    const { document, part } = this;
    const unplaced = new Set(this.#links);
    for (const line of part.lines) {
      const pieces = this.#pieces.get(line)?.sort((a, b) => a.start - b.start) ?? [];
      if (line.first) structure.nextParagraph(line.paragraph, this.#descriptionOf(line));
      const label = pieces.filter(({ isLabel }) => isLabel).map(({ content }) => content);
      if (label.length > 0) structure.addLabel(line.direction === 'rtl' ? label.reverse() : label);
      for (const { content, isLabel, alt, link } of pieces) {
        if (alt) structure.addFigure(content, alt, link?.link);
        else if (!isLabel) structure.elementFor(link?.link).add(content);
        if (link && unplaced.delete(link)) addLink(document, link, structure.elementFor(link.link));
      }
    }
    // These lie over no text, but every annotation must be in the tree.
    for (const link of unplaced) addLink(document, link, structure.elementFor(link.link));
  }

  /** A figure is described by what its paragraph shows, and by nothing that an ellipsis hides. */
  #descriptionOf(first: LayoutLine): string | undefined {
    if (!ILLUSTRATIONS.includes(first.paragraph?.tag ?? '')) return undefined;
    const {
      text,
      layout: { lines },
    } = this.part;
    let description = '';
    for (let at = lines.indexOf(first); lines[at] === first || lines[at]?.first === false; at++) {
      if (lines[at] !== first) description += text.slice(lines[at - 1].end, lines[at].start);
      for (const run of lines[at].runs.toSorted((a, b) => a.start - b.start || a.end - b.end))
        description += run.kind === 'ellipsis' ? run.text : text.slice(run.start, run.end);
    }
    return description;
  }

  #linkAt(style: unknown, place: () => Rect): LinkItem | undefined {
    const url = this.#links.length > 0 && this.part.paint?.(style as Style)?.link;
    if (!url) return undefined;
    const rect = place();
    return this.#links.find((each) => each.link === url && touch(each.rect, rect));
  }

  #openArtifact(): void {
    if (this.#open === 'artifact') return;
    this.close();
    this.document.markContent('Artifact');
    this.#open = 'artifact';
  }

  #openPiece(line: LayoutLine, piece: Omit<Piece, 'content'>): void {
    this.close();
    const pieces = this.#pieces.get(line) ?? [];
    pieces.push({
      ...piece,
      content: this.document.markStructureContent(piece.alt ? 'Figure' : 'Span'),
    });
    this.#pieces.set(line, pieces);
  }
}
