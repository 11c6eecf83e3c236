import type { Layout, Run } from '@layout/paragraph';
import type { Settings } from './controls.js';
import { byId, svg } from './dom.js';
import { CSS_FONT, LINE_HEIGHT } from './fonts.js';
import { drawOverlays } from './overlays.js';

const TEXT_WRAP = { greedy: 'wrap', optimal: 'pretty', balanced: 'balance' };

function drawRun({ measurer, text, x, direction }: Run, y: number): SVGElement {
  if (measurer.outline) return svg('path', { d: measurer.outline(text, { x, y, direction }) });
  const anchor = direction === 'rtl' ? 'end' : 'start';
  const style = `font: ${CSS_FONT}; text-rendering: geometricPrecision`;
  return svg('text', { x, y, direction, 'text-anchor': anchor, style }, [text]);
}

/** Draws our layout, with `caretLayer` on top. */
export function showOurs(layout: Layout, settings: Settings, caretLayer: SVGElement): void {
  const { text, width } = settings;
  const lines = layout.lines.map(({ runs, baseline }) =>
    svg(
      'g',
      { class: 'line' },
      runs.filter(({ kind }) => kind !== 'space').map((run) => drawRun(run, baseline)),
    ),
  );
  const picture = { width, height: layout.height, role: 'img', 'aria-label': text };
  byId('ours').replaceChildren(
    svg('svg', picture, [drawOverlays(layout, settings), ...lines, caretLayer]),
  );
}

/** Has the browser set the same text with the nearest CSS. */
export function showBrowsers({ text, width, fit, align, direction, hyphenation }: Settings): void {
  const pane = byId('browser');
  pane.textContent = text;
  pane.lang = hyphenation;
  pane.dir = direction;
  Object.assign(pane.style, {
    width: `${width}px`,
    font: CSS_FONT,
    lineHeight: `${LINE_HEIGHT}px`,
    textAlign: align,
    textWrap: TEXT_WRAP[fit],
    hyphens: hyphenation ? 'auto' : 'manual',
    unicodeBidi: direction === 'auto' ? 'plaintext' : 'isolate',
  });
}
