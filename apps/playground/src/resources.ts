import type { Hyphenator } from '@layout/core';
import { type Font, loadFont } from '@layout/font';
import { loadHyphenator } from '@layout/hyphenate';
import type { TextDocument } from '@layout/paragraph';
import { byId } from './dom.js';
import { chooseFonts, type FontChoice, type FontNeeds, type OpenFont } from './fonts.js';
import { languageName } from './languages.js';
import { report } from './messages.js';
import { FONT_SIZE } from './settings.js';

const MAX_NAMED = 8;

function describeMissing(missing: string[]): string {
  if (missing.length === 0) return '';
  const more = missing.length > MAX_NAMED ? ` and ${missing.length - MAX_NAMED} more` : '';
  return `No font here has ${missing.slice(0, MAX_NAMED).join(' ')}${more}. Try a font file of your own.`;
}

function reportFonts({ missing, failed }: FontChoice): void {
  const failures = failed.map(({ purpose }) => `The font for ${purpose} did not load.`);
  report('fonts', failures.length > 0 ? `${failures.join(' ')} Reload to try again.` : '');
  byId('font-status').textContent = describeMissing(missing);
}

/** The fonts and patterns in use. They load in the background, so typing never waits for them. */
export class Resources {
  font: Font | undefined;
  /** The same fonts, as a CSS `font-family`. */
  families = '';
  hyphenator: Hyphenator | undefined;
  /** Whether the text has boxes because a font did not load. */
  lacksFont = false;
  readonly #onLoad: () => void;
  /** What was last asked for. A load that ends after another has begun is dropped. */
  #fontRequest: { needs: string; own: OpenFont | undefined } | undefined;
  #characters = { text: '', distinct: [] as string[] };
  #fonts: OpenFont[] = [];
  #language = '';
  readonly #loads = new Set<Promise<void>>();

  constructor(onLoad: () => void) {
    this.#onLoad = onLoad;
  }

  get isLoading(): boolean {
    return this.#loads.size > 0;
  }

  /** Waits for the loads that have begun. */
  async loaded(): Promise<void> {
    await Promise.all(this.#loads);
  }

  /** Starts to load whatever is not there yet. */
  request({ text, spans }: TextDocument, own: OpenFont | undefined, language: string): void {
    const shown = text + spans.map(({ ruby }) => ruby ?? '').join('');
    if (shown !== this.#characters.text)
      this.#characters = { text: shown, distinct: [...new Set(shown)].sort() };
    const needs = {
      characters: this.#characters.distinct,
      bold: spans.some(({ font }) => font?.weight),
      italic: spans.some(({ font }) => font?.italic),
    };
    const request = { needs: JSON.stringify(needs), own };
    if (this.#fontRequest?.needs !== request.needs || this.#fontRequest.own !== own) {
      this.#fontRequest = request;
      this.#track(this.#loadFonts(needs, own, () => request === this.#fontRequest));
    }
    if (language !== this.#language) this.#track(this.#loadPatterns(language));
  }

  #track(load: Promise<void>): void {
    const tracked: Promise<void> = load.finally(() => this.#loads.delete(tracked));
    this.#loads.add(tracked);
  }

  async #loadFonts(
    needs: FontNeeds,
    own: OpenFont | undefined,
    isLatest: () => boolean,
  ): Promise<void> {
    const choice = await chooseFonts(needs, own, ({ purpose }) => {
      if (isLatest()) byId('font-status').textContent = `Loading the font for ${purpose}…`;
    });
    const { fonts } = choice;
    const isSame =
      fonts.length === this.#fonts.length && fonts.every((each, at) => each === this.#fonts[at]);
    const files = fonts.map(({ bytes }) => bytes);
    const font =
      isSame || files.length === 0 ? undefined : await loadFont(files, { size: FONT_SIZE });
    if (!isLatest()) return;
    reportFonts(choice);
    this.lacksFont = choice.failed.length > 0 && choice.missing.length > 0;
    if (!font) return;
    this.font = font;
    this.#fonts = fonts;
    this.families = [...new Set(fonts.map(({ family }) => family))].join();
    this.#onLoad();
  }

  async #loadPatterns(language: string): Promise<void> {
    this.#language = language;
    this.hyphenator = undefined;
    report('patterns', '');
    if (!language) return;
    const hyphenator = await loadHyphenator(language).catch(() => undefined);
    if (language !== this.#language) return;
    if (!hyphenator) {
      const name = languageName(language);
      report('patterns', `The hyphenation patterns for ${name} did not load. Reload to try again.`);
    }
    this.hyphenator = hyphenator;
    this.#onLoad();
  }
}
