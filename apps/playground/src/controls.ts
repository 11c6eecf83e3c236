import { pointerIn } from './axes.js';
import { byId, html } from './dom.js';
import { languageName } from './languages.js';
import { textIn } from './rich-text.js';
import { type Sample, sampleName, SAMPLES } from './samples.js';
import { CONTROLS, MIN_WIDTH, type Settings } from './settings.js';

interface Listeners {
  onChange(change: Partial<Settings>): void;
  onSample(sample: Sample): void;
  onOwnText(packed: string): void;
}

const form = byId<HTMLFormElement>('controls');
const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;

const LABEL_LENGTH = 24;

/** The text behind each entry of the menu that is no sample, by the entry's value. */
const ownEntries = new Map<string, string>();

/** Lists the user's texts in the menu of samples: the latest at the top, and the others at the end. */
export function showOwnTexts([latest, ...earlier]: readonly string[]): void {
  ownEntries.clear();
  ownEntries.set('', latest);
  byId<HTMLOptionElement>('own-text').disabled = latest === undefined;
  const options = earlier.map((packed, index) => {
    ownEntries.set(String(index), packed);
    const text = textIn(packed);
    const label = text.length > LABEL_LENGTH ? `${text.slice(0, LABEL_LENGTH)}…` : text;
    return new Option(label, String(index));
  });
  const group = byId<HTMLOptGroupElement>('earlier-texts');
  group.replaceChildren(...options);
  group.hidden = group.disabled = options.length === 0;
}

function languageEntries(tags: readonly string[]): HTMLOptionElement[] {
  const languages = tags
    .filter(Boolean)
    .map((tag) => new Option(languageName(tag), tag))
    .sort((one, other) => one.text.localeCompare(other.text));
  return [new Option('none', ''), ...languages];
}

function makeControls(): void {
  byId('own-text').after(...Object.keys(SAMPLES).map((name) => new Option(name)));
  for (const [name, { label, values }] of Object.entries(CONTROLS)) {
    if (typeof values[0] === 'boolean') {
      const checkbox = Object.assign(html('input', ''), { name, type: 'checkbox' });
      byId('switches').append(html('label', '', checkbox, ` ${label}`));
    } else {
      const isLanguage = name === 'hyphenation';
      const names = values.map(String);
      const entries = isLanguage ? languageEntries(names) : names.map((each) => new Option(each));
      const menu = Object.assign(html('select', '', ...entries), { name });
      byId('width-control').before(html('label', isLanguage ? 'long' : '', label, menu));
    }
  }
}

/** Lets the handle at the text's edge move the width slider. */
function watchHandle({ onChange }: Listeners): void {
  const handle = byId('handle');
  const slider = field('width');
  let widthAtZero = 0;
  handle.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
    widthAtZero = slider.valueAsNumber - pointerIn(byId('our-sheet'), event).x;
  });
  handle.addEventListener('pointermove', (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    slider.valueAsNumber = widthAtZero + pointerIn(byId('our-sheet'), event).x;
    onChange({ width: slider.valueAsNumber });
  });
}

export function setUpControls(listeners: Listeners): void {
  makeControls();
  form.addEventListener('input', ({ target }) => {
    const { name, type, value, checked } = target as HTMLInputElement;
    const ownText = name === 'sample' && ownEntries.get(value);
    if (ownText) listeners.onOwnText(ownText);
    else if (name === 'sample') listeners.onSample(SAMPLES[value]);
    else if (name === 'width') listeners.onChange({ width: Number(value) });
    else listeners.onChange({ [name]: type === 'checkbox' ? checked : value });
  });
  form.addEventListener('submit', (event) => event.preventDefault());
  watchHandle(listeners);
}

/** Sets the controls. `room` is the greatest width that the pane allows. */
export function showControls(settings: Settings, packed: string, room: number): void {
  Object.assign(field('width'), { min: MIN_WIDTH, max: room });
  for (const [name, value] of Object.entries(settings)) {
    if (name === 'picture') continue;
    if (typeof value === 'boolean') field(name).checked = value;
    else if (field(name).value !== String(value)) field(name).value = String(value);
  }
  field('sample').value = sampleName(packed) ?? '';
  byId('width-shown').textContent = `${field('width').value} px`;
}
