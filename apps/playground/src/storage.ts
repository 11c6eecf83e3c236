// Keeps the text and the settings. Each tab has its own, and a new tab starts from the latest.
import { report } from './messages.js';
import { sampleName } from './samples.js';
import { DEFAULT_SETTINGS, isValidSetting, type Settings } from './settings.js';

// Each text is stored as `pack` gives it, apart from the settings, so that it can always be read.
const TEXT = 'layout-playground-text';
/** The user's other texts, which all tabs share. */
const EARLIER_TEXTS = 'layout-playground-earlier-texts';
const SETTINGS = 'layout-playground-settings';

function read(key: string): string | null {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    report('storage', 'The browser would not store your changes. Copy the text before you leave.');
    return false;
  }
}

/** With the line ends that a text field would give it. */
export const storedText = (): string | undefined => read(TEXT)?.replace(/\r\n?/g, '\n');

/** What the user has typed in any tab, with this tab's latest text first. */
export function ownTexts(): string[] {
  const texts: unknown[] = [storedText()];
  try {
    texts.push(localStorage.getItem(TEXT), ...JSON.parse(read(EARLIER_TEXTS) ?? '[]'));
  } catch {
    // The latest text is still there.
  }
  return [...new Set(texts)].filter(
    (text): text is string => typeof text === 'string' && text !== '' && !sampleName(text),
  );
}

/** Stores `text`, which has taken the place of `before`. Only an edit of a text overwrites it. */
export function storeText(text: string, before: string): void {
  const own = ownTexts();
  if (sampleName(text) && own.length > 0) return;
  const isEdit = !own.includes(text);
  const earlier = own.filter((each) => each !== text && !(isEdit && each === before));
  const isStored = write(() => {
    // First, so that a full store overwrites nothing.
    localStorage.setItem(EARLIER_TEXTS, JSON.stringify(earlier));
    for (const storage of [sessionStorage, localStorage]) storage.setItem(TEXT, text);
  });
  if (isStored) report('storage', '');
}

export function storeSettings(settings: Settings): void {
  const json = JSON.stringify(settings);
  write(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(SETTINGS, json)));
}

/** Those of the stored settings that are sound. */
export function storedSettings(): Partial<Settings> {
  const complaint = 'Some stored settings could not be read, and are back at their defaults.';
  try {
    const stored: Record<string, unknown> = JSON.parse(read(SETTINGS) ?? '{}');
    const sound = Object.keys(DEFAULT_SETTINGS).filter((name) =>
      isValidSetting(name, stored[name]),
    );
    if (sound.length < Object.keys(stored).length) report('storage', complaint);
    return Object.fromEntries(sound.map((name) => [name, stored[name]]));
  } catch {
    report('storage', complaint);
    return {};
  }
}
