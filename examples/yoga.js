// Lays out a chat with Yoga's flexbox. Each bubble shrinks to its text, in either direction.
// Usage: node examples/yoga.js [OUT.png]
import { readFileSync, writeFileSync } from 'node:fs';
import { loadFont } from '@layout/font';
import {
  drawToCanvas,
  layoutParagraph,
  measureParagraph,
  prepareParagraph,
} from '@layout/paragraph';
import { createCanvas } from '@napi-rs/canvas';
import Yoga, { Align, Edge, Gutter, MeasureMode } from 'yoga-layout';

const file = new URL(import.meta.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'));
const measurer = await loadFont(readFileSync(file), { size: 15 });
const lineSpacing = 1.4;

// Yoga would round each box to whole pixels, and then there may be room for one more word.
const config = Yoga.Config.create();
config.setPointScaleFactor(0);

/** A node that is as large as its text needs. */
function textNode(prepared) {
  const node = Yoga.Node.create(config);
  node.setMeasureFunc((width, mode) => {
    const room = mode === MeasureMode.Undefined ? Infinity : width;
    const { contentWidth, height } = measureParagraph(prepared, { width: room, lineSpacing });
    return { width: contentWidth, height };
  });
  return node;
}

const chat = Yoga.Node.create(config);
chat.setPadding(Edge.All, 12);
chat.setGap(Gutter.Row, 8);
const messages = [
  'Did the invoice arrive?',
  'שלום',
  'It did, and it had decimal tabs, leaders and a numbered list, all in one text.',
  'وصلت الفاتورة اليوم، وسندفع المبلغ كاملا قبل نهاية الشهر.',
].map((text, index) => {
  const prepared = prepareParagraph(text, { measurer });
  const [bubble, label] = [Yoga.Node.create(config), textNode(prepared)];
  bubble.setAlignSelf(index % 2 ? Align.FlexEnd : Align.FlexStart);
  bubble.setMaxWidthPercent(75);
  bubble.setPadding(Edge.All, 10);
  bubble.insertChild(label, 0);
  chat.insertChild(bubble, index);
  return { prepared, bubble, label, fill: index % 2 ? '#cfe8ff' : '#ececec' };
});
chat.calculateLayout(360, undefined);

const context = createCanvas(360, Math.ceil(chat.getComputedHeight())).getContext('2d');
context.fillStyle = 'white';
context.fillRect(0, 0, context.canvas.width, context.canvas.height);
for (const { prepared, bubble, label, fill } of messages) {
  const [outer, inner] = [bubble.getComputedLayout(), label.getComputedLayout()];
  context.fillStyle = fill;
  context.beginPath();
  context.roundRect(outer.left, outer.top, outer.width, outer.height, 12);
  context.fill();
  const layout = layoutParagraph(prepared, { width: inner.width, lineSpacing });
  const [x, y] = [outer.left + inner.left, outer.top + inner.top];
  drawToCanvas(context, layout, { x, y, paint: () => ({ color: 'black' }) });
}
chat.freeRecursive();
writeFileSync(process.argv[2] ?? 'chat.png', context.canvas.toBuffer('image/png'));
