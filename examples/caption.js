// Draws a frame of a video with an outlined caption, in which the word being spoken is highlighted.
// Usage: node examples/caption.js [OUT.png] [CAPTION] [WORD]
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadFont } from '@layout/font';
import { bounds, drawToCanvas, layoutParagraph, prepareParagraph } from '@layout/paragraph';
import { createCanvas } from '@napi-rs/canvas';

const [WIDTH, HEIGHT, MARGIN] = [1280, 720, 90];

const [
  output = 'caption.png',
  caption = 'In Cairo they greet you with مرحبا and a glass of very sweet tea 🍵',
  word = 'greet',
] = process.argv.slice(2);

const { resolve } = createRequire(import.meta.url);
const files = [
  '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  '@fontsource/amiri/files/amiri-arabic-700-normal.woff2',
  '@fontsource/noto-color-emoji/files/noto-color-emoji-emoji-400-normal.woff2',
];
const measurer = await loadFont(
  files.map((file) => readFileSync(resolve(file))),
  { size: 60, weight: 800 },
);

const context = createCanvas(WIDTH, HEIGHT).getContext('2d');
const sky = context.createLinearGradient(0, 0, WIDTH, HEIGHT);
sky.addColorStop(0, '#3d6fa8');
sky.addColorStop(1, '#fbe3b8');
context.fillStyle = sky;
context.fillRect(0, 0, WIDTH, HEIGHT);

const start = caption.indexOf(word);
const spans = start < 0 ? [] : [{ start, end: start + word.length, style: 'spoken' }];
const layout = layoutParagraph(prepareParagraph(caption, { measurer, spans }), {
  width: WIDTH - 2 * MARGIN,
  align: 'center',
  fit: 'balanced',
  lineSpacing: 1.25,
});

// The last baseline keeps its place, however many lines there are.
const { y, height } = bounds(layout, 'cap');
drawToCanvas(context, layout, {
  x: MARGIN,
  y: HEIGHT - MARGIN - (y + height),
  paint: (style) => ({
    color: style === 'spoken' ? '#ffd60a' : 'white',
    stroke: { color: 'black', width: 10 },
    shadow: { color: 'rgb(0 0 0 / 50%)', y: 6, blur: 10 },
  }),
});

writeFileSync(output, context.canvas.toBuffer('image/png'));
