import { checkChoice, checkText, type Face, LayoutError } from '@layout/core';
import { checkLength } from '../checks.js';
import type { TextDocument } from '../document/types.js';
import type { Rect } from '../geometry.js';
import { type Flow, flowOf } from '../layout/flow.js';
import type { Layout, Run } from '../layout/types.js';
import { checkDrawOptions, linesToDraw, moveOf, walk } from './display-list.js';
import { around, outset } from './ink.js';
import { labelOf } from './label.js';
import { SvgElements } from './svg-elements.js';
import { GlyphDefinitions } from './svg-glyphs.js';
import { colorAttribute, rectangle } from './svg-path.js';
import { TEXT_SETTINGS } from './svg-text.js';
import type { DrawOptions } from './types.js';
import { escapeXml, Hash, round } from './xml.js';

/** Options of {@link toSvg}. */
export interface SvgOptions<Style = unknown> extends DrawOptions<Style> {
  /** The picture's size along the lines, without padding. It grows to hold every line, which is the default. */
  width?: number;
  /** Room on each side. The default is 0. The picture always holds all of its ink. */
  padding?: number;
  /** The colour of text that `paint` gives none, or a function of its run. The default is black. */
  color?: string | ((run: Run<Style>) => string);
  /** The colour behind the text. By default there is none. */
  background?: string;
  /** Gives a `<g>` element for a larger picture, in place of a whole document. */
  fragment?: boolean;
  /**
   * Writes `<text>` in place of outlines. That can be selected and styled, and whoever views it needs its fonts.
   * By default, only text from a `canvasMeasurer` is written so.
   */
  text?: boolean;
}

/** Half of the longest string that V8 can hold. */
const MAX_SVG_LENGTH = 2 ** 28;
/** Each takes about 40 bytes, so more cannot fit. */
const MAX_CHARACTERS = 7_000_000;

/** The room that the lines take, with the padding. */
function boxOf<Style>(flow: Flow<Style>, options: SvgOptions<Style>): Rect {
  const { x = 0, y = 0, width = 0, padding = 0 } = options;
  const move = moveOf(flow, options);
  const firstEdge = { x: move.x, y: move.y + (options.lines?.[0]?.y ?? 0), width, height: 0 };
  const corner = { x: Math.min(x, 0), y: Math.min(y, 0), width: 0, height: 0 };
  const rects = [corner, flow.stack.axes.rectToPage(firstEdge)];
  for (const { placed } of linesToDraw(flow, options)) rects.push(placed.frame);
  return outset(around(rects) as Rect, padding);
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
 * order, so they start with a hash of those.
 */
function idPrefixOf<Style>(flow: Flow<Style>, options: SvgOptions<Style>): string {
  const hash = new Hash();
  let face: Face | undefined;
  for (const { placed } of linesToDraw(flow, options)) {
    const { faces, ids } = placed.box.glyphs;
    hash.add(placed.x);
    hash.add(placed.y);
    ids.forEach((id, index) => {
      hash.add(id);
      if (faces[index] === face) return;
      face = faces[index];
      hash.addText(
        `${face.name} ${face.bytes.length} ${JSON.stringify([face.variations, face.bounds(id)])}`,
      );
    });
  }
  return `g${hash.toString()}-`;
}

/**
 * Draws a layout as an SVG of outlines, which needs no font to be shown and has its text as its accessible
 * label, or as SVG text. Boxes are left empty. Past 256 MB it throws `OUTPUT_TOO_LARGE`.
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
  const { text } = options;
  checkChoice(text, 'text', [false, true]);

  checkSize(flow, options);

  const glyphs = new GlyphDefinitions(idPrefixOf(flow, options));
  const elements = new SvgElements(flow.source, glyphs, text);
  const label = labelOf(flow.source, linesToDraw(flow, options));
  let body: string[] = [];
  let length = label.length;
  for (const element of elements.of(walk(flow, options, { color, setsText: text }))) {
    if (element) body.push(element);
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

  const box = around([boxOf(flow, options), elements.ink]) as Rect;
  const [x, y, across, down] = [box.x, box.y, box.width, box.height].map((value) => round(value));
  const root = `svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="${x} ${y} ${across} ${down}"`;
  const start = `<${isFragment ? 'g' : root}${elements.hasText ? TEXT_SETTINGS : ''}`;
  // Text speaks for itself, and the role of an image would hide it from screen readers.
  const isAllText = elements.hasText && !elements.hasOutlines;
  const head = isAllText
    ? [`${start}>`]
    : [`${start} role="img">`, `<title>${escapeXml(label)}</title>`];
  if (background !== undefined) head.push(rectangle(box, colorAttribute('fill', background)));
  return `${head.concat(body).join('\n')}\n</${isFragment ? 'g' : 'svg'}>\n`;
}
