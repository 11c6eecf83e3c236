import type { GlyphRun } from '@layout/paragraph';
import type { PdfFont, PdfGlyph } from './fonts/font.js';
import { numbers, round, utf16 } from './syntax.js';

/** A text object (ISO 32000-1, 9.4), which puts each glyph of a run where the layout has it. */
export class TextObject {
  readonly #run: GlyphRun;
  readonly #glyphs: readonly PdfGlyph[];
  #operators = 'BT\n';
  /** The inside of the `TJ` array that is being filled, from its first `<` on. */
  #shown = '';
  #font: PdfFont | undefined;
  /** Where a reader will put the next glyph. */
  #x = NaN;
  #y = NaN;

  constructor(run: GlyphRun, glyphs: readonly PdfGlyph[]) {
    this.#run = run;
    this.#glyphs = glyphs;
  }

  /** Shows the run's glyph at `index`. */
  show(index: number): void {
    const { xs, ys, size } = this.#run;
    const { font, code, width } = this.#glyphs[index];
    if (font !== this.#font) {
      this.#write(`/${font.useOnPage()} ${round(size)} Tf`);
      if (font.skew !== (this.#font?.skew ?? 0)) this.#y = NaN;
      this.#font = font;
    }
    if (ys[index] !== this.#y) {
      [this.#x, this.#y] = [xs[index], ys[index]];
      // PDFKit has turned the page's y downwards, so the glyphs are turned back.
      this.#write(`1 0 ${font.skew} -1 ${numbers(this.#x, this.#y)} Tm`);
    }
    // In thousandths of an em, to the left. What rounding leaves, the next glyph makes up for.
    const kern = Math.round(((this.#x - xs[index]) / size) * 1e4) / 10;
    this.#shown += kern ? `>${kern}<${code}` : code;
    this.#x += ((width - kern) * size) / 1000;
  }

  /** Shows some glyphs, which a reader is to take as `text`. */
  showAs(text: string, indices: readonly number[]): void {
    this.#write(`/Span<</ActualText<${text && `feff${utf16(text)}`}>>>BDC`);
    for (const index of indices) this.show(index);
    this.#write('EMC');
  }

  end(): string {
    this.#write('ET');
    return this.#operators;
  }

  #write(operator: string): void {
    if (this.#shown) this.#operators += `[<${this.#shown}>]TJ\n`;
    this.#shown = '';
    this.#operators += `${operator}\n`;
  }
}
