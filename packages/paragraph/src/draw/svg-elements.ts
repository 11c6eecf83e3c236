// The SVG elements for the items of a display list.
import { invalid } from '@layout/core';
import type { Rect } from '../geometry.js';
import type { Source } from '../layout/source.js';
import { isOverlay } from '../line/items.js';
import { around, inkOf, outset } from './ink.js';
import { splitOpacity } from './opacity.js';
import type { GlyphDefinitions } from './svg-glyphs.js';
import { asOneShape, colorAttribute, pathData, rectangle, rectAttributes } from './svg-path.js';
import { hasNamedFont } from './svg-pieces.js';
import { textElement } from './svg-text.js';
import type { DisplayItem, Fill, ItemOf, TextItem } from './types.js';
import { originOf } from './words.js';
import { escapeXml, Hash, round } from './xml.js';

/** Enough of the source on each side of a run for its letters to join as they were measured. */
const CONTEXT_UNITS = 8;
/** For what must not be read, selected or copied: ruby, leaders, and the text that a stroke or a shadow repeats. */
const INERT =
  ' aria-hidden="true" pointer-events="none" style="-webkit-user-select:none;user-select:none"';

const adorns = (text: TextItem): boolean => isOverlay(originOf(text).item);

/** Whether two texts can be in one element. A viewer would kern the letters of ruby, which are placed one by one. */
const shareElement = (one: TextItem, other: TextItem): boolean =>
  one.line === other.line && adorns(one) === adorns(other) && originOf(other).item.kind !== 'ruby';

/** The path of a run whose measurer has outlines, but no glyphs. */
function outlineOf(source: Source, { run, x, y }: TextItem): string {
  const { measurer, text, direction } = run;
  if (!measurer.outline) {
    throw invalid(
      'toSvg needs measurers with outlines, such as loadFont gives, or for <text> a canvasMeasurer',
    );
  }
  if (run.kind !== 'text') return measurer.outline(text, { x, y, direction });
  const before = source.slice(run.start - CONTEXT_UNITS, run.start);
  const after = source.slice(run.end, run.end + CONTEXT_UNITS);
  const span = { start: before.length, end: before.length + text.length };
  return measurer.outline(before + text + after, { x, y, direction, ...span });
}

const hasColorGlyphs = (fill: Fill): boolean =>
  fill.kind === 'glyphs' && fill.art.some(({ kind }) => kind !== 'outline');

/** Gives all that it covers a shadow's colour, and blurs that. */
function shadowFilter({ color, blur, x, y, rect }: ItemOf<'shadow'>): {
  id: string;
  element: string;
} {
  // A viewer's own font may reach further than ours.
  const region = outset({ ...rect, x: rect.x - x, y: rect.y - y }, rect.height / 2);
  const content =
    `filterUnits="userSpaceOnUse"${rectAttributes(region)} color-interpolation-filters="sRGB">` +
    `<feFlood${colorAttribute('flood-color', color.replace(/^\s*none\s*$/i, 'transparent'))}/><feComposite in2="SourceAlpha" operator="in"/>` +
    (blur > 0 ? `<feGaussianBlur stdDeviation="${round(blur / 2)}"/>` : '');
  const id = `s${new Hash().addText(content).toString()}`;
  return { id, element: `<filter id="${id}" ${content}</filter>` };
}

export class SvgElements {
  /** Whether any text has been written as `<text>`, and whether any has as outlines. */
  hasText = false;
  hasOutlines = false;
  /** The box around all that has been written. */
  ink: Rect | undefined;

  constructor(
    private readonly source: Source,
    private readonly glyphs: GlyphDefinitions,
    /** The option of that name. */
    private readonly text: boolean | undefined,
  ) {}

  /**
   * As parts of a stroke or a shadow, items take their colours from the element round them. `strokeWidth` is then
   * that of the stroke, or 0 to fill them.
   */
  *of(items: Iterable<DisplayItem>, strokeWidth?: number): Generator<string> {
    let texts: TextItem[] = [];
    const endLine = (): string => {
      const element = textElement(texts, strokeWidth === undefined);
      return adorns(texts[0]) ? `<g${INERT}>${element}</g>` : element;
    };
    for (const item of items) {
      const isText = item.kind === 'text' && this.#isText(item);
      if (texts.length > 0 && !(isText && shareElement(texts[0], item))) {
        yield endLine();
        texts = [];
      }
      if (isText) texts.push(item);
      else yield this.#elementOf(item, strokeWidth);
      if (strokeWidth === undefined) this.ink = around([this.ink, inkOf(item)]);
      this.hasText ||= isText;
      this.hasOutlines ||=
        !isText && (item.kind === 'text' || (item.kind === 'glyphs' && !this.text));
    }
    if (texts.length > 0) yield endLine();
  }

  #isText(item: TextItem): boolean {
    return (this.text ?? !item.run.measurer.outline) && hasNamedFont(item);
  }

  #elementOf(item: DisplayItem, strokeWidth: number | undefined): string {
    if (item.kind === 'stroke')
      return this.#stroke(item.parts, item.width, asOneShape('stroke', item.color) + INERT);
    if (item.kind === 'shadow') return this.#shadow(item);
    if (item.kind === 'link') {
      return `<a href="${escapeXml(item.link)}">${rectangle(item.rect, ' fill="none" pointer-events="all"')}</a>`;
    }
    // Glyphs may overlap. But those with colours of their own do not fade with the text.
    const paint = item.kind === 'glyphs' && !hasColorGlyphs(item) ? asOneShape : colorAttribute;
    const fill = strokeWidth === undefined ? paint('fill', item.color) : '';
    if (item.kind === 'glyphs') return this.glyphs.use(item, fill, strokeWidth);
    if (item.kind === 'rect' && !item.outline) return rectangle(item.rect, fill);
    const path = item.kind === 'rect' ? pathData(item.outline ?? []) : outlineOf(this.source, item);
    return path && `<path${fill} d="${escapeXml(path)}"/>`;
  }

  #stroke(parts: readonly Fill[], width: number, attributes: string): string {
    const content = [...this.of(parts, width)].join('');
    return `<g fill="none"${attributes} stroke-width="${round(width)}" stroke-linejoin="round">${content}</g>`;
  }

  #shadow(shadow: ItemOf<'shadow'>): string {
    const { color, x, y, blur, strokeWidth, parts } = shadow;
    // A filter turns shapes into pixels, so it is only for a blur, or for what may have colours of its own.
    const needsFilter =
      blur > 0 || parts.some((part) => part.kind === 'text' || hasColorGlyphs(part));
    const filter = needsFilter ? shadowFilter(shadow) : undefined;
    const paint = filter ? ` fill="black" filter="url(#${filter.id})"` : asOneShape('fill', color);
    const pen = colorAttribute('stroke', filter ? 'black' : splitOpacity(color)[0]);
    const stroke = strokeWidth > 0 ? this.#stroke(parts, strokeWidth, pen) : '';
    const content = stroke + [...this.of(parts, 0)].join('');
    return `${filter?.element ?? ''}<g transform="translate(${round(x)} ${round(y)})"${paint}${INERT}>${content}</g>`;
  }
}
