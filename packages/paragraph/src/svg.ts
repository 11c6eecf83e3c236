import { checkOptions, checkText, LayoutError } from '@layout/core';
import { checkLength, invalid } from './checks.js';
import { originOf } from './layout/layout.js';
import type { Layout, Run } from './layout/types.js';

/** Options of {@link toSvg}. */
export interface SvgOptions<Style = unknown> {
  /** The picture's width without padding. It grows to hold every line, which is the default. */
  width?: number;
  /** Room on each side, for letters whose ink reaches out of their line. The default is 0. */
  padding?: number;
  /** The text's colour, or a function that gives each run's. The default is black. */
  color?: string | ((run: Run<Style>) => string);
  /** The colour behind the text. By default there is none. */
  background?: string;
}

/** Half of the longest string that V8 can hold. */
const MAX_SVG_LENGTH = 2 ** 28;
/** Enough of the source on each side of a run for its letters to join as they were measured. */
const CONTEXT_UNITS = 8;
/** XML 1.0 cannot hold these, not even as references. */
const NOT_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escapeXml(text: string): string {
  return text.replace(NOT_XML, '\ufffd').replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

function fill(color: string, name: string): string {
  checkText(color, name);
  return `fill="${escapeXml(color)}"`;
}

/** Six digits drop the noise of binary fractions, and nothing that can be seen. */
const round = (value: number): number => Number(value.toFixed(6));

function outlineOf(source: string, run: Run, y: number): string {
  const { measurer, text, x, direction } = run;
  if (!measurer.outline)
    throw invalid('toSvg needs measurers with outlines, such as loadFont gives');
  if (run.kind !== 'text') return measurer.outline(text, { x, y, direction });
  const before = source.slice(Math.max(0, run.start - CONTEXT_UNITS), run.start);
  const after = source.slice(run.end, run.end + CONTEXT_UNITS);
  const span = { start: before.length, end: before.length + text.length };
  return measurer.outline(before + text + after, { x, y, direction, ...span });
}

/**
 * Draws a layout as an SVG document of outlines, which needs no font to be shown. The text is its
 * accessible label. Boxes are left empty. Past 256 MB it throws `OUTPUT_TOO_LARGE`.
 */
export function toSvg<Style>(layout: Layout<Style>, options: SvgOptions<Style> = {}): string {
  const { text } = originOf(layout).paragraph;
  checkOptions(options);
  const { width: leastWidth = 0, padding = 0, color = 'black', background } = options;
  checkLength(leastWidth, 'width');
  checkLength(padding, 'padding');

  const left = layout.lines.reduce((least, { x }) => Math.min(least, x), 0) - padding;
  const width = round(Math.max(leastWidth, layout.width) + padding - left);
  const height = round(layout.height + 2 * padding);
  const size = `width="${width}" height="${height}"`;
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${round(left)} ${-padding} ${width} ${height}" role="img">`,
    `<title>${escapeXml(text)}</title>`,
  ];
  if (background !== undefined) {
    parts.push(
      `<rect x="${round(left)}" y="${-padding}" ${size} ${fill(background, 'background')}/>`,
    );
  }

  let length = parts[1].length;
  for (const { runs, baseline } of layout.lines) {
    for (const run of runs) {
      if (run.kind === 'space' || run.kind === 'box') continue;
      const path = outlineOf(text, run, baseline);
      if (path === '') continue;
      const element = `<path ${fill(typeof color === 'function' ? color(run) : color, 'color')} d="${escapeXml(path)}"/>`;
      parts.push(element);
      if ((length += element.length) > MAX_SVG_LENGTH) {
        throw new LayoutError('OUTPUT_TOO_LARGE', 'the SVG passes 256 MB; draw the text in parts');
      }
    }
  }
  return `${parts.join('\n')}\n</svg>\n`;
}
