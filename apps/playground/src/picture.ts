// The picture that the text flows round. The mouse, a finger or the arrow keys move it.
import type { Point, Rect } from '@layout/paragraph';
import { type Axes, keyInLines, place, pointerIn, viewOf } from './axes.js';
import { byId } from './dom.js';
import type { Editor } from './editor/editor.js';

const SIZE = { width: 96, height: 72 };
/** The room between the picture and the text. */
const GAP = { x: 10, y: 2 };
const FIRST_PLACE = { x: 0, y: 34 };
const KEY_STEP = 8;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A sky, a sun and two hills, as path data, which both SVG and PDFKit take. */
export const PICTURE_SHAPES = [
  { color: '#9fd3f5', path: 'M0 0H96V72H0Z' },
  { color: '#ffd24a', path: 'M62 20a10 10 0 0 0 20 0a10 10 0 0 0 -20 0Z' },
  { color: '#5aa86b', path: 'M36 72L68 38L96 62V72Z' },
  { color: '#2f7d4f', path: 'M0 72V54L28 24L70 72Z' },
];

export const PICTURE_MARKUP = PICTURE_SHAPES.map(
  ({ color, path }) => `<path fill="${color}" d="${path}"/>`,
).join('');

/** Where the picture is among lines of this width, if there is one. It stays upright in vertical text. */
export function pictureRect(corner: Point | null, width: number, axes: Axes): Rect | undefined {
  if (!corner) return undefined;
  const size = axes.turn(SIZE);
  return {
    x: Math.max(Math.min(corner.x, width - size.width), 0),
    y: Math.max(corner.y, 0),
    ...size,
  };
}

export const pictureOf = ({ settings, typesetting, axes }: Editor): Rect | undefined =>
  pictureRect(settings.picture, typesetting.width, axes);

export function roomAround({ x, y, width, height }: Rect): Rect {
  return { x: x - GAP.x, y: y - GAP.y, width: width + 2 * GAP.x, height: height + 2 * GAP.y };
}

export function showPicture(editor: Editor): void {
  const rect = pictureOf(editor);
  byId('toggle-picture').ariaPressed = String(rect !== undefined);
  for (const element of [byId('picture'), byId('browser-picture')]) {
    element.hidden = !rect;
    if (rect) place(element, rect);
  }
}

export function watchPicture(editor: Editor): void {
  const picture = byId('picture');
  for (const element of [picture, byId('browser-picture')]) {
    element.innerHTML = `<svg width="${SIZE.width}" height="${SIZE.height}">${PICTURE_MARKUP}</svg>`;
  }
  function moveTo(corner: Point): void {
    const { x, y } = pictureRect(corner, editor.typesetting.width, editor.axes) as Rect;
    editor.changeSettings({ picture: { x, y } });
  }

  byId('toggle-picture').addEventListener('click', () => {
    const inView = { ...FIRST_PLACE, y: FIRST_PLACE.y + viewOf(byId('our-sheet')).y };
    editor.changeSettings({ picture: editor.settings.picture ? null : inView });
  });

  let grip = { x: 0, y: 0 };
  picture.addEventListener('pointerdown', (event) => {
    grip = pointerIn(picture, event);
    if (event.button === 0) picture.setPointerCapture(event.pointerId);
  });
  // Or the text under it would take the click.
  picture.addEventListener('mousedown', (event) => event.stopPropagation());
  picture.addEventListener('pointermove', (event) => {
    if (!picture.hasPointerCapture(event.pointerId)) return;
    const { x, y } = pointerIn(byId('ours'), event);
    moveTo({ x: x - grip.x, y: y - grip.y });
  });
  picture.addEventListener('keydown', (event) => {
    const [arrow, rect] = [ARROWS[keyInLines(editor.axes, event.key)], pictureOf(editor)];
    if (!arrow || !rect) return;
    event.preventDefault();
    moveTo({ x: rect.x + arrow.x * KEY_STEP, y: rect.y + arrow.y * KEY_STEP });
  });
}
