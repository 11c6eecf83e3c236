// The picture that the text flows round. The mouse, a finger or the arrow keys move it.
import type { Point, Rect } from '@layout/paragraph';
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

/** Where the picture is in a text of this width, if there is one. */
export function pictureRect(place: Point | null, width: number): Rect | undefined {
  if (!place) return undefined;
  return {
    x: Math.max(Math.min(place.x, width - SIZE.width), 0),
    y: Math.max(place.y, 0),
    ...SIZE,
  };
}

export const pictureOf = ({ settings, typesetting }: Editor): Rect | undefined =>
  pictureRect(settings.picture, typesetting.width);

export function roomAround({ x, y, width, height }: Rect): Rect {
  return { x: x - GAP.x, y: y - GAP.y, width: width + 2 * GAP.x, height: height + 2 * GAP.y };
}

export function showPicture(editor: Editor): void {
  const rect = pictureOf(editor);
  byId('toggle-picture').ariaPressed = String(rect !== undefined);
  for (const element of [byId('picture'), byId('browser-picture')]) {
    element.hidden = !rect;
    if (rect) element.style.translate = `${rect.x}px ${rect.y}px`;
  }
}

export function watchPicture(editor: Editor): void {
  const picture = byId('picture');
  for (const element of [picture, byId('browser-picture')]) {
    element.innerHTML = `<svg width="${SIZE.width}" height="${SIZE.height}">${PICTURE_MARKUP}</svg>`;
  }
  function moveTo(place: Point): void {
    const { x, y } = pictureRect(place, editor.typesetting.width) as Rect;
    editor.changeSettings({ picture: { x, y } });
  }

  byId('toggle-picture').addEventListener('click', () => {
    const inView = { ...FIRST_PLACE, y: FIRST_PLACE.y + byId('our-sheet').scrollTop };
    editor.changeSettings({ picture: editor.settings.picture ? null : inView });
  });

  let grip = { x: 0, y: 0 };
  picture.addEventListener('pointerdown', (event) => {
    const { left, top } = picture.getBoundingClientRect();
    grip = { x: event.clientX - left, y: event.clientY - top };
    if (event.button === 0) picture.setPointerCapture(event.pointerId);
  });
  // Or the text under it would take the click.
  picture.addEventListener('mousedown', (event) => event.stopPropagation());
  picture.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (!picture.hasPointerCapture(pointerId)) return;
    const { left, top } = byId('ours').getBoundingClientRect();
    moveTo({ x: clientX - left - grip.x, y: clientY - top - grip.y });
  });
  picture.addEventListener('keydown', (event) => {
    const [arrow, rect] = [ARROWS[event.key], pictureOf(editor)];
    if (!arrow || !rect) return;
    event.preventDefault();
    moveTo({ x: rect.x + arrow.x * KEY_STEP, y: rect.y + arrow.y * KEY_STEP });
  });
}
