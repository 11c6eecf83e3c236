import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as bidi from '@layout/bidi';
import type { Measurer } from '@layout/core';
import { loadFont } from '@layout/font';
import { cellWidth, graphemeBoundaries } from '@layout/grapheme';
import { loadHyphenator } from '@layout/hyphenate';
import * as linebreak from '@layout/linebreak';
import * as normalize from '@layout/normalize';
import * as paragraph from '@layout/paragraph';
import { loadSyntax, reflow } from '@layout/reflow';
import * as terminal from '@layout/terminal';
import { measurer } from './type-widths.js';

export type Subject = (text: string) => unknown;

type TextOptions = paragraph.ParagraphOptions & paragraph.LayoutOptions;

/** In the widest, the short text takes two lines or more, so both sizes do the same work. */
const WIDTHS = { tiny: 2, huge: 10_000 };

/** Replaces each `a`. The last short and long text are remembered, to keep that out of the time. */
function respelled(spelling: string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => {
    if (!known.has(text) && known.size === 2) known.clear();
    // Marks out of order are the worst case of the normal forms.
    const result =
      known.get(text) ?? text.split('\u0301\u0301').join('\u0301\u0323').split('a').join(spelling);
    known.set(text, result);
    return result;
  };
}

/** The steps of `clean`. Most would find nothing to do in the texts as they are. */
const CHAINS: Record<string, [normalize.Step[], ((text: string) => string)?]> = {
  whitespace: [['whitespace']],
  trim: [['trim'], respelled(' ')],
  nfc: [['nfc'], respelled('\u1e9b\u0323')],
  nfd: [['nfd'], respelled('\u1e9b\u0323')],
  nfkc: [['nfkc'], respelled('\u1e9b\u0323')],
  nfkd: [['nfkd'], respelled('\u1e9b\u0323')],
  casefold: [['casefold'], respelled('ß')],
  accents: [['accents'], respelled('é')],
  invisible: [['invisible']],
  controls: [['controls'], respelled('\x1b]0')],
  dehyphenate: [['dehyphenate'], respelled('a-\n')],
  pattern: [[{ pattern: /(a)/, replacement: '$1$1' }]],
  chain: [['nfkd', 'casefold', 'invisible', 'nfc', 'whitespace'], respelled('É')],
};

function typeset(text: string, width: number): unknown {
  const prepared = linebreak.prepareText(text, { measurer });
  // The measurer's letters are about 5 wide.
  const lines = linebreak.breakLines(prepared, { width: 5 * width, fit: 'optimal', justify: true });
  return lines.map((line) => linebreak.lineSegments(prepared, line));
}

function edit(text: string, width: number): unknown {
  const layout = paragraph.layoutParagraph(paragraph.prepareParagraph(text), { width });
  const caret = paragraph.moveCaret(layout, paragraph.hitTest(layout, { x: 1, y: 0 }), 'down');
  return [
    paragraph.caretRect(layout, caret),
    paragraph.selectionRects(layout, { start: 0, end: text.length }),
  ];
}

function setPages(text: string, measurer: Measurer, width: number): unknown {
  const layout = paragraph.layoutParagraph(paragraph.prepareParagraph(text, { measurer }), {
    width,
  });
  return [paragraph.paginate([{ layout }], { height: 900 }), paragraph.glyphRuns(layout, 0)];
}

/** A fortieth of the text as SVG, with a span at every fifth unit. */
function draw(
  whole: string,
  options: TextOptions,
  settings: Partial<paragraph.StyledSpan> = {},
): unknown {
  const text = whole.slice(0, whole.length / 40);
  const spans = Array.from({ length: text.length / 5 }, (_, at) => ({
    ...settings,
    start: 5 * at,
    end: 5 * at + 2,
  }));
  const layout = paragraph.layoutParagraph(
    paragraph.prepareParagraph(text, { ...options, spans }),
    options,
  );
  return [paragraph.bounds(layout, 'ink'), paragraph.toSvg(layout, { text: true })];
}

/** Every public function that takes a text, by itself or in the calls that it belongs with. */
export async function loadSubjects(): Promise<Record<string, Subject>> {
  const hyphenator = await loadHyphenator('en-us');
  const fontFile = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  const font = await loadFont(readFileSync(fontFile));
  const syntax = await loadSyntax('javascript');
  const subjects: Record<string, Subject> = {
    collapseWhitespace: normalize.collapseWhitespace,
    normalize: (text) => normalize.normalize(text).toSource({ start: 0, end: 1 }),
    normalizeDocument: (text) =>
      normalize.normalizeDocument({ corpusId: 'c', documentId: 'd', text }),
    createNormalizer: (text) => normalize.createNormalizer().end(text),
    offsetConverter: (text) => normalize.offsetConverter(text, 'utf8').fromUtf16(text.length),
    graphemeBoundaries,
    cellWidth,
    breakOpportunities: linebreak.breakOpportunities,
    visualRuns(text) {
      const resolved = bidi.resolveBidi(text);
      return resolved.paragraphs.map((line) => bidi.visualRuns(resolved, line));
    },
    toVisual: bidi.toVisual,
    reverseClusters: bidi.reverseClusters,
    resolveNeutrals: (text) =>
      bidi.resolveNeutrals(
        Array.from(text, (each) => (each === 'a' ? 'L' : 'ON')),
        'L',
        'R',
        0,
      ),
    hyphenator,
    stringWidth: terminal.stringWidth,
    stripAnsi: terminal.stripAnsi,
    'stringWidth, tabs': (text) => terminal.stringWidth(text, { tabSize: 8 }),
    completeLinesEnd: terminal.completeLinesEnd,
    padAnsi: (text) => terminal.padAnsi(text, 4),
    'reflow, JavaScript': (text) => reflow(text, 80, { syntax }),
    'font.measure': (text) => font.measure(text),
  };
  for (const [name, [steps, before]] of Object.entries(CHAINS)) {
    subjects[`clean, ${name}`] = (text) =>
      normalize.clean(before ? before(text) : text, steps).toSource({ start: 0, end: 0 });
  }
  subjects['cleanInParts, restore'] = (text) => {
    const parts = [...normalize.cleanInParts(text, ['casefold', 'invisible', 'whitespace'])];
    const changes = parts.flatMap((part) => part.changes);
    return normalize.restore(parts.map((part) => part.text).join(''), changes);
  };
  for (const [size, width] of Object.entries(WIDTHS)) {
    const inFont = { measurer: font, width: 10 * width };
    const atWidth: Record<string, Subject> = {
      wrap: (text) => linebreak.wrap(text, width, { hyphenator }),
      'wrap, balanced': (text) => linebreak.wrap(text, width, { fit: 'balanced' }),
      'Knuth–Plass': (text) => typeset(text, width),
      wrapMarkup: (text) => linebreak.wrapMarkup(text, width),
      wrapAnsi: (text) => terminal.wrapAnsi(text, width),
      wrapAnsiLines: (text) => terminal.wrapAnsiLines(text, width),
      'wrapAnsi, visual': (text) =>
        terminal.wrapAnsi(text, width, { visual: terminal.visualOrder() }),
      truncate: (text) => terminal.truncate(text, width, { position: 'middle' }),
      sliceAnsi: (text) => terminal.sliceAnsi(text, width),
      reflow: (text) => reflow(text, width),
      'paragraph, carets': (text) => edit(text, width),
      'font, pages, glyphs': (text) => setPages(text.slice(0, text.length / 10), font, 10 * width),
      'vertical ruby, SVG text': (text) =>
        draw(text, { ...inFont, writingMode: 'vertical-rl' }, { ruby: 'ruby' }),
      'kashida, chips, SVG text': (text) =>
        draw(
          text,
          { ...inFont, align: 'justify', kashida: true, hangingPunctuation: true },
          { padding: 1 },
        ),
      'tab stops, ellipsis, SVG text': (text) =>
        draw(text, {
          ...inFont,
          tabStops: [{ at: 5 * width, align: 'decimal' }],
          maxLines: 3,
          ellipsisAt: 'middle',
        }),
    };
    for (const [name, subject] of Object.entries(atWidth)) subjects[`${name}, ${size}`] = subject;
  }
  return subjects;
}
