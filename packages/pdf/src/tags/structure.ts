// Grows the structure tree (ISO 32000-1, 14.7.2) in reading order. An element ends as soon as nothing more can
// join it, so that PDFKit writes it and lets it go.
import type { ParagraphStyle } from '@layout/paragraph';
import type { PdfKit, StructureElement } from '../pdfkit.js';

const LIST_TAGS = ['L', 'LI', 'LBody'];

interface List {
  inset: number;
  element: StructureElement;
  /** Its last item, and the body of that, which holds any list that is inset further. */
  item: StructureElement;
  body?: StructureElement;
}

/** A heading with a number is still a heading. */
const isListItem = ({ tag = 'P', marker }: ParagraphStyle): boolean =>
  LIST_TAGS.includes(tag) || (tag === 'P' && Boolean(marker));

export class Structure {
  /** The lists that are open, from the outside in. */
  readonly #lists: List[] = [];
  /** The current paragraph, unless it starts an item of those. */
  #paragraph: StructureElement | undefined;
  #unstarted: { style: ParagraphStyle; alt?: string } | undefined;
  #link: { url: string; element: StructureElement } | undefined;

  constructor(
    private readonly document: PdfKit,
    readonly parent: StructureElement,
  ) {}

  /** It gets its element with its first content, so an empty paragraph has none. */
  nextParagraph(style: ParagraphStyle = {}, alt?: string): void {
    this.endParagraph();
    this.#unstarted = { style, alt };
  }

  /** Adds the paragraph's marker. It must come before the text. */
  addLabel(contents: readonly object[]): void {
    this.#start();
    const label = this.#add(this.#paragraph ?? this.#lists[this.#lists.length - 1].item, 'Lbl');
    for (const content of contents) label.add(content);
    label.end();
  }

  /** The element that takes the paragraph's next text. A link stays one over lines and pages. */
  elementFor(url?: string): StructureElement {
    this.#start();
    if (this.#link?.url !== url) this.#endLink();
    const text = this.#paragraph ?? this.#bodyOf(this.#lists[this.#lists.length - 1]);
    if (url === undefined) return text;
    return (this.#link ??= { url, element: this.#add(text, 'Link') }).element;
  }

  addFigure(content: object, alt: string, url?: string): void {
    const figure = this.#add(this.elementFor(url), 'Figure', alt);
    figure.add(content);
    figure.end();
  }

  /** Lists stay open, since the next call may go on with them. */
  endParagraph(): void {
    this.#endLink();
    this.#paragraph?.end();
    this.#paragraph = undefined;
  }

  end(): void {
    this.endParagraph();
    this.#endListsBeyond(-Infinity);
  }

  #start(): void {
    if (!this.#unstarted) return;
    const { style, alt } = this.#unstarted;
    this.#unstarted = undefined;
    if (isListItem(style)) return this.#startItem(style.inset ?? 0);
    const { tag = 'P', inset = 0 } = style;
    // A paragraph that is inset as far as a list's item goes on with that.
    this.#endListsBeyond(inset > 0 && tag === 'P' ? inset : -Infinity);
    const list = this.#lists.at(-1);
    // Only a link in an artifact comes here.
    this.#paragraph = this.#add(
      list ? this.#bodyOf(list) : this.parent,
      tag === 'Artifact' ? 'P' : tag,
      alt,
    );
  }

  #endListsBeyond(inset: number): void {
    const first = this.#lists.findIndex((list) => list.inset > inset);
    if (first >= 0) this.#lists.splice(first)[0].element.end();
  }

  #startItem(inset: number): void {
    const lists = this.#lists;
    while (lists.length > 1 && lists[lists.length - 2].inset >= inset) lists.pop()?.element.end();
    const last = lists.at(-1);
    const goesOn = last && last.inset >= inset;
    if (goesOn) lists.pop()?.item.end();
    const element = goesOn ? last.element : this.#add(last ? this.#bodyOf(last) : this.parent, 'L');
    lists.push({ inset, element, item: this.#add(element, 'LI') });
  }

  #bodyOf(list: List): StructureElement {
    return (list.body ??= this.#add(list.item, 'LBody'));
  }

  #endLink(): void {
    this.#link?.element.end();
    this.#link = undefined;
  }

  #add(parent: StructureElement, type: string, alt?: string): StructureElement {
    const element = this.document.struct(type, { alt });
    parent.add(element);
    return element;
  }
}
