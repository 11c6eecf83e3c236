// A paragraph and its spans as HTML.
import type { Span } from '@layout/core';
import type { SpanSettings, TextDocument } from '@layout/paragraph';
import { html } from '../dom.js';
import { CHIP } from '../formats.js';

/** Plain data, so that two can be compared. */
export interface ParagraphModel {
  css: object;
  marker?: string;
  pieces: Piece[];
}

interface Piece {
  text: string;
  css: object;
  /** The base of a ruby may be several pieces, and the last of them has the reading. */
  ruby?: { reading?: string };
}

const px = (length: number | undefined): string | undefined =>
  length === undefined ? undefined : `${length}px`;

function paragraphCss({ paragraph = {}, font }: SpanSettings): object {
  return {
    fontSize: px(font?.size),
    textAlign: paragraph.align,
    lineHeight: px(paragraph.lineHeight),
    marginInlineStart: px(paragraph.inset),
    paddingBlockStart: px(paragraph.spaceBefore),
    paddingBlockEnd: px(paragraph.spaceAfter),
  };
}

/** A piece may be only a part of a chip, and then lacks the padding of one side or both. */
function inlineCss({ font, style }: SpanSettings, piece: Span, chip?: Span & SpanSettings): object {
  const [opens, closes] = [chip?.start === piece.start, chip?.end === piece.end];
  return {
    fontSize: px(font?.size),
    fontWeight: font?.weight,
    fontStyle: font?.italic ? 'italic' : undefined,
    textDecoration: style === 'underline' ? 'underline' : undefined,
    ...(style === 'chip' && {
      color: CHIP.color,
      background: CHIP.background,
      borderRadius: px(CHIP.radius),
    }),
    ...(chip && {
      textWrapMode: 'nowrap',
      paddingInline: `${px(opens ? chip.padding : 0)} ${px(closes ? chip.padding : 0)}`,
    }),
  };
}

export function modelsOf(document: TextDocument): ParagraphModel[] {
  const { text: whole, spans } = document;
  const edges = [...new Set(spans.flatMap(({ start, end }) => [start, end]))].sort((a, b) => b - a);
  const chips = spans.filter(({ padding }) => padding);
  const rubies = spans.filter(({ ruby }) => ruby);
  let start = 0;
  return whole.split('\n').map((text) => {
    if (spans.length === 0) return { css: {}, pieces: [{ text, css: {} }] };
    const end = start + text.length;
    const cuts = [start];
    while (edges[edges.length - 1] < end) {
      const edge = edges.pop() as number;
      if (edge > start) cuts.push(edge);
    }
    const pieces = cuts.map((cut, index) => {
      const piece = { start: cut, end: cuts[index + 1] ?? end };
      const chip = chips.find((each) => each.start < piece.end && each.end > piece.start);
      // A base ends with the paragraph that it starts in.
      const base = rubies.find(
        (each) => each.start >= start && each.start <= cut && each.end > cut,
      );
      return {
        ruby: base && { reading: piece.end === Math.min(base.end, end) ? base.ruby : undefined },
        text: whole.slice(piece.start, piece.end),
        css: inlineCss(document.formatOf(piece), piece, chip),
      };
    });
    const format = document.formatOf({ start, end });
    start = end + 1;
    return { css: paragraphCss(format), marker: format.paragraph?.marker, pieces };
  });
}

export function elementOf({ css, marker, pieces }: ParagraphModel): HTMLElement {
  const styled = (element: HTMLElement, style: object): HTMLElement => {
    Object.assign(element.style, style);
    return element;
  };
  const element = styled(html('div', ''), css);
  let parent = element;
  for (const piece of pieces) {
    if (piece.ruby && parent === element) parent = element.appendChild(html('ruby', ''));
    parent.append(styled(html('span', '', piece.text), piece.css));
    if (piece.ruby?.reading) {
      parent.append(html('rt', '', piece.ruby.reading));
      parent = element;
    }
  }
  element.dir = 'auto';
  if (marker) element.dataset.marker = marker;
  return element;
}
