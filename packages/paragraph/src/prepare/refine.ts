// Kashida and hanging punctuation are options of a layout, so they are prepared when one first asks for them.
import { refineText } from '@layout/linebreak';
import type { LayoutOptions } from '../layout/types.js';
import type { Content } from './content.js';
import { findKashidas } from './kashidas.js';
import { Overhangs } from './overhangs.js';
import type { Paragraph } from './paragraphs.js';

function refineContent<Style>(
  content: Content<Style>,
  kashida: boolean,
  hangs: boolean,
): Content<Style> {
  const kashidas = kashida ? findKashidas(content.text, content.shaping) : undefined;
  const overhangs = hangs ? new Overhangs(content) : undefined;
  const breakable = refineText(content.breakable, { joins: kashidas, overhangs });
  return { ...content, breakable, kashidas, overhangs };
}

/** A paragraph whose content has what the options ask for. */
export function refine<Style>(
  paragraph: Paragraph<Style>,
  { kashida = false, hangingPunctuation: hangs = false }: LayoutOptions,
): Paragraph<Style> {
  if (!kashida && !hangs) return paragraph;
  const { content } = paragraph;
  const refined = (content.refined ??= {});
  return {
    ...paragraph,
    content: (refined[`${kashida} ${hangs}`] ??= refineContent(content, kashida, hangs)),
  };
}
