import { checkChoice, checkText, type Face, invalid, LayoutError } from '@layout/core';
import { checkLength } from '../checks.js';
import type { TextDocument } from '../document/types.js';
import type { Rect } from '../geometry.js';
import { type Flow, flowOf } from '../layout/flow.js';
import type { Source } from '../layout/source.js';
import type { Layout, Run } from '../layout/types.js';
import { checkDrawOptions, linesToDraw, walk } from './display-list.js';
import { labelOf } from './label.js';
import { GlyphDefinitions } from './svg-glyphs.js';
import { pathData } from './svg-path.js';
import type { DisplayItem, DrawOptions } from './types.js';
import { escapeXml, round } from './xml.js';

/** Options of {@link toSvg}. */
export interface SvgOptions<Style = unknown> extends DrawOptions<Style> {
  /** The picture's width without padding. It grows to hold every line, which is the default. */
  width?: number;
  /** Room on each side. The default is 0. The picture always holds all of its ink. */
  padding?: number;
  /** The colour of text that `paint` gives none, or a function of its run. The default is black. */
  color?: string | ((run: Run<Style>) => string);
  /** The colour behind the text. By default there is none. */
  background?: string;
  /** Gives a `<g>` element for a larger picture, in place of a whole document. */
  fragment?: boolean;
}

/** Half of the longest string that V8 can hold. */
const MAX_SVG_LENGTH = 2 ** 28;
/** Each takes about 40 bytes, so more cannot fit. */
const MAX_CHARACTERS = 7_000_000;
/** Enough of the source on each side of a run for its letters to join as they were measured. */
const CONTEXT_UNITS = 8;

interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function include(bounds: Bounds, left: number, top: number, right: number, bottom: number): void {
  bounds.left = Math.min(bounds.left, left);
  bounds.top = Math.min(bounds.top, top);
  bounds.right = Math.max(bounds.right, right);
  bounds.bottom = Math.max(bounds.bottom, bottom);
}

function includeInk(bounds: Bounds, item: DisplayItem): void {
  if (item.kind === 'rect') {
    const { x, y, width, height } = item.rect;
    include(bounds, x, y, x + width, y + height);
  } else if (item.kind === 'glyphs') {
    const { face, size, ids, xs, ys } = item.run;
    const scale = size / face.unitsPerEm;
    ids.forEach((id, index) => {
      const box = face.bounds(id);
      const [x, y] = [xs[index], ys[index]];
      if (box)
        include(
          bounds,
          x + box.left * scale,
          y - box.top * scale,
          x + box.right * scale,
          y - box.bottom * scale,
        );
    });
  }
}

const fill = (color: string): string => `fill="${escapeXml(color)}"`;

const rectangle = ({ x, y, width, height }: Rect, attributes: string): string =>
  `<rect x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}" ${attributes}/>`;

/** The path of a run whose measurer has outlines, but no glyphs. */
function outlineOf(source: Source, { run, x, y }: DisplayItem & { kind: 'text' }): string {
  const { measurer, text, direction } = run;
  if (!measurer.outline)
    throw invalid('toSvg needs measurers with outlines, such as loadFont gives');
  if (run.kind !== 'text') return measurer.outline(text, { x, y, direction });
  const before = source.slice(run.start - CONTEXT_UNITS, run.start);
  const after = source.slice(run.end, run.end + CONTEXT_UNITS);
  const span = { start: before.length, end: before.length + text.length };
  return measurer.outline(before + text + after, { x, y, direction, ...span });
}

function elementOf(item: DisplayItem, source: Source, glyphs: GlyphDefinitions): string {
  if (item.kind === 'glyphs') return glyphs.use(item, fill(item.color));
  if (item.kind === 'rect') {
    const { rect, color, outline } = item;
    return outline
      ? `<path ${fill(color)} d="${pathData(outline)}"/>`
      : rectangle(rect, fill(color));
  }
  if (item.kind === 'link') {
    return `<a href="${escapeXml(item.link)}">${rectangle(item.rect, 'fill="none" pointer-events="all"')}</a>`;
  }
  const path = outlineOf(source, item);
  return path && `<path ${fill(item.color)} d="${escapeXml(path)}"/>`;
}

/** The room that the lines take, with the padding. */
function boxOf<Style>(flow: Flow<Style>, options: SvgOptions<Style>): Bounds {
  const { x = 0, y = 0, width = 0, padding = 0 } = options;
  const box = { left: Math.min(x, 0), top: Math.min(y, 0), right: x + width, bottom: y };
  for (const { placed } of linesToDraw(flow, options)) {
    include(box, placed.x, box.top, placed.x + placed.width, placed.y + placed.height);
  }
  const { left, top, right, bottom } = box;
  return {
    left: left - padding,
    top: top - padding,
    right: right + padding,
    bottom: bottom + padding,
  };
}

const tooLarge = (): LayoutError =>
  new LayoutError('OUTPUT_TOO_LARGE', 'the SVG would pass 256 MB; draw the text in parts');

/** Refuses a text that surely has too many glyphs, before any is made. */
function checkSize<Style>(flow: Flow<Style>, options: SvgOptions<Style>): void {
  if (flow.source.length <= MAX_CHARACTERS) return;
  let characters = 0;
  for (const { placed } of linesToDraw(flow, options)) {
    const { text, clusters } = placed.content;
    for (let offset = placed.fitted.start; offset < placed.fitted.end; offset++) {
      if (text.charCodeAt(offset) > 0x20 && !clusters.inside?.[offset]) characters++;
    }
    if (characters > MAX_CHARACTERS) throw tooLarge();
  }
}

/**
 * Pictures on one page must not give one ID to two glyphs. A picture's IDs follow from its glyphs in
 * order, so they start with a hash (FNV-1a) of those.
 */
function idPrefixOf<Style>(flow: Flow<Style>, options: SvgOptions<Style>): string {
  let hash = 0x811c9dc5;
  const add = (value: number): void => void (hash = Math.imul(hash ^ value, 0x1000193));
  let face: Face | undefined;
  for (const { placed } of linesToDraw(flow, options)) {
    const { faces, ids } = placed.box.glyphs;
    add(placed.x);
    add(placed.y);
    ids.forEach((id, index) => {
      add(id);
      if (faces[index] === face) return;
      face = faces[index];
      const identity = `${face.name} ${face.bytes.length} ${JSON.stringify([face.variations, face.bounds(id)])}`;
      for (let unit = 0; unit < identity.length; unit++) add(identity.charCodeAt(unit));
    });
  }
  return `g${(hash >>> 0).toString(36)}-`;
}

/**
 * Draws a layout as an SVG of outlines, which needs no font to be shown. The text that it shows is its
 * accessible label. Boxes are left empty. Past 256 MB it throws `OUTPUT_TOO_LARGE`.
 */
export function toSvg<Style>(
  layout: Layout<Style> | TextDocument<Style>,
  options: SvgOptions<Style> = {},
): string {
  const flow = flowOf<Style>(layout);
  checkDrawOptions(flow, options);
  const { width = 0, padding = 0, color = 'black', background } = options;
  checkLength(width, 'width');
  checkLength(padding, 'padding');
  if (background !== undefined) checkText(background, 'background');
  const isFragment = checkChoice(options.fragment, 'fragment', [false, true]);

  checkSize(flow, options);

  const label = labelOf(flow.source, linesToDraw(flow, options));
  const bounds = boxOf(flow, options);
  const glyphs = new GlyphDefinitions(idPrefixOf(flow, options));
  let body: string[] = [];
  let length = label.length;
  for (const item of walk(flow, options, color)) {
    const element = elementOf(item, flow.source, glyphs);
    if (element) body.push(element);
    includeInk(bounds, item);
    if ((length += element.length) + glyphs.length > MAX_SVG_LENGTH) throw tooLarge();
  }
  if (glyphs.elements.length > 0) {
    body = [
      '<g xmlns:xlink="http://www.w3.org/1999/xlink">',
      '<defs>',
      ...glyphs.elements,
      '</defs>',
      ...body,
      '</g>',
    ];
  }

  const box = {
    x: bounds.left,
    y: bounds.top,
    width: bounds.right - bounds.left,
    height: bounds.bottom - bounds.top,
  };
  const [x, y, across, down] = Object.values(box).map((value) => round(value));
  const root = `svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="${x} ${y} ${across} ${down}"`;
  const head = [`<${isFragment ? 'g' : root} role="img">`, `<title>${escapeXml(label)}</title>`];
  if (background !== undefined) head.push(rectangle(box, fill(background)));
  return `${head.concat(body).join('\n')}\n</${isFragment ? 'g' : 'svg'}>\n`;
}
