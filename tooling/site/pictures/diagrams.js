// The pictures that explain. Every box, rule and caret in them is where a layout says that it is.
import { readFileSync } from 'node:fs';
import { loadFont } from '@layout/font';
import { caretRect, layoutParagraph, prepareParagraph, selectionRects } from '@layout/paragraph';
import { arrow, at, box, figure, label, rule, text } from './figure.js';
import { BLUE, GREY, PALE_BLUE, PALE_RED, RED } from './figure.js';

const read = (file) => readFileSync(new URL(import.meta.resolve(file)));
const font = await loadFont(
  [
    'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
    '@fontsource/noto-sans-jp/files/noto-sans-jp-japanese-400-normal.woff2',
  ].map(read),
);

const set = (words, size, options) =>
  layoutParagraph(prepareParagraph(words, { measurer: font.withSize(size), ...options }), options);

function lineBox() {
  const width = 420;
  const layout = set('Each line has its geometry', 48, { width, align: 'center', lineHeight: 76 });
  const line = layout.lines[1];
  const [right, bottom] = [line.x + line.width, line.y + line.height];
  const height = (name, y, color) => [
    rule([line.x, y], [width + 14, y], color),
    label(name, width + 20, y + 5, color, 'start'),
  ];
  return figure(
    700,
    240,
    at(
      120,
      36,
      box({ x: 0, y: 0, width, height: layout.height }, 'none', '#ccd'),
      box(line, PALE_BLUE),
      text(layout),
      label('0, 0', -6, 5, GREY, 'end'),
      label('the width that you give', width / 2, -10),
      height('line.y', line.y, BLUE),
      height('line.baseline', line.baseline, RED),
      height('layout.height', bottom, GREY),
      arrow([line.x - 12, line.y], [line.x - 12, bottom], BLUE),
      label('line.height', line.x - 18, line.y + line.height / 2 + 5, BLUE, 'end'),
      arrow([0, bottom + 12], [line.x, bottom + 12], BLUE),
      label('line.x', line.x / 2, bottom + 34, BLUE),
      arrow([line.x, bottom + 12], [right, bottom + 12], BLUE),
      label('line.width', line.x + line.width / 2, bottom + 34, BLUE),
    ),
  );
}

function runs() {
  const layout = set('Take קו 480 לעיר today', 48, { width: Infinity, lineHeight: 64 });
  const marks = layout.lines[0].runs.flatMap(({ x, width, start, end, level, direction }) => {
    const [color, pale] = direction === 'ltr' ? [BLUE, PALE_BLUE] : [RED, PALE_RED];
    const ends = [x + 6, x + width - 6].map((edge) => [edge, 76]);
    return [
      box({ x, y: 0, width, height: 64 }, pale, 'white'),
      arrow(...(direction === 'ltr' ? ends : ends.toReversed()), color),
      label(`${start}–${end}`, x + width / 2, 100, color),
      label(level, x + width / 2, 122, color),
    ];
  });
  const names = [label('offsets', -12, 100, GREY, 'end'), label('level', -12, 122, GREY, 'end')];
  return figure(640, 156, at(80, 18, marks, names, text(layout)));
}

function affinity() {
  const bothCarets = (title, layout, offset) => [
    label(title, 0, -34, GREY, 'start'),
    text(layout),
    ...['upstream', 'downstream'].flatMap((affinity) => {
      const { x, y, height } = caretRect(layout, { offset, affinity });
      const [color, labelY] = affinity === 'upstream' ? [BLUE, y - 8] : [RED, y + height + 18];
      return [
        rule([x, y], [x, y + height], color, 'stroke-width="3"'),
        label(affinity, x, labelY, color),
      ];
    }),
  ];
  const [wrapped, mixed] = [
    set('東京大阪', 40, { width: 90 }),
    set('ab אבג cd', 40, { width: 300 }),
  ];
  return figure(
    600,
    212,
    at(60, 60, bothCarets('Offset 2, at a soft break', wrapped, 2)),
    at(320, 60, bothCarets('Offset 3, where the direction changes', mixed, 3)),
  );
}

function fits() {
  const words =
    'In olden times when wishing still helped one, there lived a king whose daughters were all ' +
    'beautiful, but the youngest was so beautiful that the sun itself, which has seen so much, was ' +
    'astonished whenever it shone in her face.';
  const width = 330;
  const spaces = Array.from(words.matchAll(/ /g), ({ index }) => ({
    start: index,
    end: index + 1,
  }));
  const column = (fit) => {
    const layout = set(words, 16, { width, fit, align: 'justify', lineHeight: 24 });
    const gaps = spaces.flatMap((space) => selectionRects(layout, space));
    const widest = Math.max(...gaps.map((gap) => gap.width));
    const natural = font.withSize(16).measure(' ');
    return [
      label(`${fit}: spaces grow to ${(widest / natural).toFixed(1)}×`, 0, -12, GREY, 'start'),
      ...gaps.filter((gap) => gap.width > 2 * natural).map((gap) => box(gap, '#f6b9ab')),
      text(layout),
    ];
  };
  return figure(
    2 * width + 80,
    204,
    at(20, 40, column('greedy')),
    at(width + 60, 40, column('optimal')),
  );
}

function vertical() {
  const options = { writingMode: 'vertical-rl', width: 180, lineHeight: 56 };
  const layout = set('縦書きの行は右から左へ進む。', 30, options);
  const { width, height } = layout;
  const picture = [box({ x: 0, y: 0, width: height, height: width }, PALE_BLUE), text(layout)];
  return figure(
    640,
    290,
    at(
      50,
      66,
      label('The lines’ coordinates', height / 2, -44, BLUE),
      picture,
      arrow([height, 0], [height, width + 16], BLUE),
      arrow([height, 0], [-16, 0], BLUE),
      label('0, 0', height + 6, -6, BLUE, 'start'),
      label('x', height + 12, width + 16, BLUE),
      label('y', -14, -10, BLUE),
      label('layout.height', height / 2, -8),
      label('layout.width', height + 8, width / 2, GREY, 'start'),
    ),
    at(
      420,
      66,
      label('The page’s coordinates', height / 2, -44, RED),
      picture,
      arrow([0, 0], [height + 16, 0], RED),
      arrow([0, 0], [0, width + 16], RED),
      label('0, 0', -6, -6, RED, 'end'),
      label('x', height + 14, -10, RED),
      label('y', -12, width + 16, RED),
    ),
  );
}

export const diagrams = { 'line-box': lineBox, runs, affinity, fits, vertical };
