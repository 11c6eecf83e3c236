// Draws styled text of both directions on a canvas, with an inline box, a selection and a caret.
// Usage: node examples/canvas.js OUT.png. In a browser, only the first lines would differ.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadHyphenator } from '@layout/hyphenate';
import {
  canvasMeasurer,
  caretRect,
  layoutParagraph,
  prepareParagraph,
  selectionRects,
} from '@layout/paragraph';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';

const { resolve } = createRequire(import.meta.url);
GlobalFonts.registerFromPath(resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'), 'Regular');
GlobalFonts.registerFromPath(resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'), 'Heavy');
const canvas = createCanvas(400, 220);
const context = canvas.getContext('2d');

const text =
  'A paragraph can hold bold words, an inline box \ufffc, and greetings such as שלום עולם or ' +
  'مرحبا بالعالم, and still be justified, hyphenated and selectable.';
const spanOf = (part) => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length });

const prepared = prepareParagraph(text, {
  measurer: canvasMeasurer(context, '20px Regular'),
  hyphenator: await loadHyphenator('en-us'),
  spans: [
    { ...spanOf('bold'), measurer: canvasMeasurer(context, '20px Heavy'), style: '#c00000' },
    { ...spanOf('\ufffc'), box: { width: 16, height: 16 }, style: '#008000' },
  ],
});
const layout = layoutParagraph(prepared, {
  width: 360,
  fit: 'optimal',
  align: 'justify',
  lineHeight: 30,
});

context.fillStyle = 'white';
context.fillRect(0, 0, canvas.width, canvas.height);
context.translate(20, 20);

const selection = spanOf('such as שלום');
context.fillStyle = '#c0d8ff';
for (const { x, y, width, height } of selectionRects(layout, selection)) {
  context.fillRect(x, y, width, height);
}

context.textAlign = 'left';
for (const line of layout.lines) {
  for (const run of line.runs) {
    context.font = run.measurer.font;
    context.direction = run.direction;
    context.fillStyle = run.style ?? 'black';
    if (run.kind === 'box') context.fillRect(run.x, line.baseline - 16, 16, 16);
    else context.fillText(run.text, run.x, line.baseline);
  }
}

const caret = caretRect(layout, { offset: selection.end, affinity: 'upstream' });
context.fillStyle = '#0040c0';
context.fillRect(caret.x - 1, caret.y, 2, caret.height);

writeFileSync(process.argv[2] ?? 'canvas.png', canvas.toBuffer('image/png'));
