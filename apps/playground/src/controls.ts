import { hyphenationLanguages } from '@layout/hyphenate';
import type { LayoutOptions, ParagraphOptions } from '@layout/paragraph';
import { byId } from './dom.js';
import { SAMPLES } from './samples.js';

/** What the controls are set to. */
export interface Settings {
  text: string;
  width: number;
  fit: NonNullable<LayoutOptions['fit']>;
  align: NonNullable<LayoutOptions['align']>;
  direction: NonNullable<ParagraphOptions['direction']>;
  /** A language, or empty for none. */
  hyphenation: string;
  overlays: { breaks: boolean; levels: boolean; whitespace: boolean };
}

const form = byId('controls') as HTMLFormElement;
const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;

export function readSettings(): Settings {
  return {
    text: field('text').value,
    width: field('width').valueAsNumber,
    fit: field('fit').value as Settings['fit'],
    align: field('align').value as Settings['align'],
    direction: field('direction').value as Settings['direction'],
    hyphenation: field('hyphenation').value,
    overlays: {
      breaks: field('breaks').checked,
      levels: field('levels').checked,
      whitespace: field('whitespace').checked,
    },
  };
}

function showSample(): void {
  const defaults = { fit: 'greedy', align: 'start', hyphenation: '', direction: 'auto' };
  const values = { ...defaults, ...SAMPLES[field('sample').value] };
  for (const [name, value] of Object.entries(values)) field(name).value = value;
}

/** Lets the handle at the text's edge move the width slider. */
function watchHandle(onChange: () => void): void {
  const handle = byId('handle');
  let widthAtZero = 0;
  handle.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
    widthAtZero = field('width').valueAsNumber - event.clientX;
  });
  handle.addEventListener('pointermove', (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    field('width').valueAsNumber = widthAtZero + event.clientX;
    onChange();
  });
}

/** Fills in the controls, and calls `onChange` whenever one of them changes. */
export function setUpControls(onChange: () => void): void {
  const options = (names: readonly string[]): Node[] => names.map((name) => new Option(name));
  field('sample').append(...options(Object.keys(SAMPLES)));
  field('hyphenation').append(...options(hyphenationLanguages()));
  showSample();

  const sheetWidth = byId('ours').parentElement?.clientWidth ?? Infinity;
  const room = sheetWidth - 2 * byId('handle').offsetWidth;
  field('width').valueAsNumber = Math.min(field('width').valueAsNumber, room);

  field('sample').addEventListener('input', showSample);
  form.addEventListener('input', onChange);
  form.addEventListener('submit', (event) => event.preventDefault());
  watchHandle(onChange);
}
