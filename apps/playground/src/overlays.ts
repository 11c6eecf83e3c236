import { breakOpportunities } from '@layout/linebreak';
import { normalize } from '@layout/normalize';
import { caretRect, type Layout, selectionRects } from '@layout/paragraph';
import type { Settings } from './controls.js';
import { mark, svg } from './dom.js';

function breakMarks(layout: Layout, text: string): SVGElement[] {
  return breakOpportunities(text)
    .filter((offset) => offset < text.length)
    .map((offset) => {
      const { x, y, height } = caretRect(layout, { offset, affinity: 'upstream' });
      return mark('break', { x: x - 1, y: y + height - 9, width: 1.5, height: 8 });
    });
}

function levelMarks(layout: Layout): SVGElement[] {
  return layout.lines.flatMap(({ runs, y, height }) =>
    runs.flatMap(({ x, width, level }, index) => {
      const band = mark('level', { x, y: y + 1, width, height: height - 2 });
      band.style.setProperty('--level', String(level));
      if (level === runs[index - 1]?.level) return [band];
      return [band, svg('text', { class: 'level-number', x, y: y + 8 }, [String(level)])];
    }),
  );
}

/** Marks each run of whitespace that the whitespace rule would make into one plain space. */
function whitespaceMarks(layout: Layout, text: string): SVGElement[] {
  return normalize(text).changes.flatMap(({ analysis }) => {
    const shown = selectionRects(layout, analysis);
    const vanished = caretRect(layout, { offset: analysis.start, affinity: 'downstream' });
    const rects = shown.length > 0 ? shown : [{ ...vanished, width: 3 }];
    return rects.map((rect) => mark('whitespace', rect));
  });
}

/** The overlays that are switched on, to go under the text. */
export function drawOverlays(layout: Layout, { text, overlays }: Settings): SVGElement {
  return svg('g', {}, [
    ...(overlays.levels ? levelMarks(layout) : []),
    ...(overlays.whitespace ? whitespaceMarks(layout, text) : []),
    ...(overlays.breaks ? breakMarks(layout, text) : []),
  ]);
}
