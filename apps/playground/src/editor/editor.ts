import type { Span } from '@layout/core';
import {
  type Caret,
  createDocument,
  type DocumentOptions,
  type Edit,
  type SpanSettings,
  type TextDocument,
} from '@layout/paragraph';
import { Axes } from '../axes.js';
import { pack, type RichText } from '../rich-text.js';
import { type Settings, styleOf, type Style } from '../settings.js';
import { History, type Step } from './history.js';

export const caretAt = (offset: number): Caret => ({ offset, affinity: 'downstream' });

/** All that decides a document's lines, besides its text and its spans. */
export type Typesetting = DocumentOptions & { width: number };

/** The document, the selection and the settings. Listeners hear when one of them changes. */
export class Editor extends EventTarget {
  readonly history = new History();
  settings: Settings;
  /** Until a font has loaded, the text is measured in cells, and not drawn. */
  typesetting: Typesetting;
  document: TextDocument;
  caret = caretAt(0);
  /** The end of the selection that stays where it is. */
  anchor = 0;
  /** What an input method is still working on. */
  composition: Span | undefined;
  /** Formats that were chosen with nothing selected. They go to the text that is typed next. */
  #pending: SpanSettings[] = [];

  constructor({ text, spans }: RichText, settings: Settings) {
    super();
    this.settings = settings;
    this.typesetting = { width: settings.width };
    this.document = createDocument(text, { ...this.typesetting, spans });
  }

  get text(): string {
    return this.document.text;
  }

  /** Between the document's lines and its page. */
  get axes(): Axes {
    return new Axes(this.typesetting.writingMode === 'vertical-rl', this.document.height);
  }

  get selection(): Span {
    const { offset } = this.caret;
    return { start: Math.min(this.anchor, offset), end: Math.max(this.anchor, offset) };
  }

  /** `text` tells of a change to the spans too. */
  on(change: 'text' | 'selection' | 'settings', listener: () => void): void {
    this.addEventListener(change, listener);
  }

  select(caret: Caret, anchor = caret.offset): void {
    this.history.endGroup();
    this.#place(caret, anchor);
  }

  /** Replaces a span, and puts the caret at `offset`. Edits of one `group` in a row are undone together. */
  replace(change: Span & RichText, offset: number, group?: string): void {
    const { start, text, spans } = change;
    const added = { start, end: start + text.length };
    const edits = [this.document.replace(change, text, spans)];
    for (const settings of this.#pending) edits.push(this.document.format(added, settings));
    this.#record(this.#stepBack(edits), group);
    this.#place(caretAt(offset), offset);
  }

  /** Gives a span each of these settings in turn, as one step to undo. */
  format(span: Span, steps: SpanSettings[]): void {
    const isEmpty = span.start === span.end;
    if (isEmpty) this.#pending.push(...steps);
    if (!isEmpty || steps.some(({ paragraph }) => paragraph)) {
      this.#record(this.#stepBack(steps.map((settings) => this.document.format(span, settings))));
    }
    this.dispatchEvent(new Event('selection'));
  }

  /** The format of a span, with what is pending. */
  formatOf(span: Span): SpanSettings {
    return this.#pending.reduce(
      (all, { font, ...others }) => ({
        ...all,
        ...others,
        font: { ...all.font, ...font },
        paragraph: all.paragraph,
      }),
      this.document.formatOf(span),
    );
  }

  /** Replaces the text and its style, as one step to undo. */
  replaceAll({ text, spans = [] }: RichText, style: Style): void {
    // Unlike `replace`, this leaves none of the old paragraphs' styles.
    const styles = { start: 0, end: text.length, spans: [...spans] };
    const edit = this.document.apply({ start: 0, end: this.text.length, text, styles });
    this.#record({ ...this.#stepBack([edit]), style: styleOf(this.settings) });
    this.changeSettings(style);
    this.#place(caretAt(0), 0);
  }

  travel(way: 'undo' | 'redo'): void {
    this.history.travel(way, ({ edits, anchor, offset, style }) => {
      const before = pack(this.document);
      const back = this.#stepBack(edits.toReversed().map((edit) => this.document.apply(edit)));
      // A composition that was cancelled has left a step that changes nothing.
      if (!style && pack(this.document) === before) return undefined;
      this.dispatchEvent(new Event('text'));
      if (style) {
        back.style = styleOf(this.settings);
        this.changeSettings(style);
      }
      this.#place(caretAt(offset), anchor);
      return back;
    });
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.dispatchEvent(new Event('settings'));
  }

  /** A drag of the handle or the picture only fits the lines again. Any other change makes a new document. */
  typeset(typesetting: Typesetting): void {
    const { width, exclude, ...others } = typesetting;
    const before = this.typesetting;
    const names = Object.keys(others) as (keyof typeof others)[];
    if (names.some((name) => others[name] !== before[name])) {
      this.document = createDocument(this.text, { ...typesetting, spans: this.document.spans });
    } else if (
      JSON.stringify([width, exclude]) !== JSON.stringify([before.width, before.exclude])
    ) {
      this.document.setLayout({ width, exclude });
    }
    this.typesetting = typesetting;
  }

  #stepBack(edits: Edit[]): Step {
    return { edits, anchor: this.anchor, offset: this.caret.offset };
  }

  #record(step: Step, group?: string): void {
    this.history.record(step, group);
    this.dispatchEvent(new Event('text'));
  }

  #place(caret: Caret, anchor: number): void {
    this.caret = caret;
    this.anchor = anchor;
    this.#pending = [];
    this.dispatchEvent(new Event('selection'));
  }
}
