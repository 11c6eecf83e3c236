// Kashida, hanging punctuation and tab stops past the margin follow from the options of a layout, so they are
// prepared when one asks for them.
import { refineText } from '@layout/linebreak';
import type { LayoutOptions } from '../layout/types.js';
import type { Content } from './content.js';
import { findKashidas } from './kashidas.js';
import { Overhangs } from './overhangs.js';
import type { Paragraph } from './paragraphs.js';
import { tabStopsOf } from './tab-widths.js';
import { tabsWithin } from './tabs.js';

interface Refinement {
  kashida: boolean;
  hangs: boolean;
  /** The width of the lines, if a tab stop lies past it. */
  margin: number | undefined;
}

function refineContent<Style>(
  content: Content<Style>,
  { kashida, hangs, margin }: Refinement,
): Content<Style> {
  const kashidas = kashida ? findKashidas(content.text, content.shaping) : undefined;
  const overhangs = hangs ? new Overhangs(content) : undefined;
  const tabs =
    content.tabs && margin !== undefined ? tabsWithin(content.tabs, margin) : content.tabs;
  const tabStops = tabs === content.tabs ? undefined : tabStopsOf({ ...content, tabs });
  const breakable = refineText(content.breakable, { joins: kashidas, overhangs, tabStops });
  return { ...content, refined: undefined, breakable, kashidas, overhangs, tabs };
}

/** A paragraph whose content has what the options ask for. `width` is the greatest that a line has. */
export function refine<Style>(
  paragraph: Paragraph<Style>,
  { kashida = false, hangingPunctuation: hangs = false }: LayoutOptions,
  width: number,
): Paragraph<Style> {
  const { content } = paragraph;
  const margin = width < content.lastAligningStop ? width : undefined;
  if (!kashida && !hangs && margin === undefined) return paragraph;
  const key = `${kashida} ${hangs} ${margin}`;
  if (content.refined?.key !== key)
    content.refined = { key, content: refineContent(content, { kashida, hangs, margin }) };
  return { ...paragraph, content: content.refined.content };
}
