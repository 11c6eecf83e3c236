import type { GlyphRun } from '@layout/paragraph';
import type { PdfFont, PdfGlyph } from './fonts/font.js';
import { numbers, round, utf16 } from './syntax.js';

/** A text object (ISO 32000-1, 9.4), which puts each glyph of a run where the layout has it. */
export class TextObject {
  readonly #size: number;
  readonly #isTurned: boolean;
  #operators = 'BT\n';
  /** The inside of the `TJ` array that is being filled, from its first `<` on. */
  #shown = '';
  #font: PdfFont | undefined;
  /** Where a reader will put the next glyph: on this baseline, and raised by this much. */
  #x = NaN;
  #baseline = NaN;
  #rise = 0;

  constructor({ size, orientation }: GlyphRun) {
    this.#isTurned = orientation !== undefined;
    this.#size = size;
  }

  show({ font, code, width }: PdfGlyph, x: number, y: number): void {
    const size = this.#size;
    if (font !== this.#font) {
      this.#write(`/${font.useOnPage()} ${round(size)} Tf`);
      if (font.skew !== this.#font?.skew) this.#setMatrix(font.skew, x, y);
      this.#font = font;
    }
    // PDF.js takes a new matrix inside a word for a space, but not a rise.
    const rise = this.#baseline - y;
    if (rise !== this.#rise) this.#write(`${round((this.#rise = rise))} Ts`);
    // In thousandths of an em, to the left. What rounding leaves, the next glyph makes up for.
    const kern = Math.round(((this.#x + font.skew * rise - x) / size) * 1e4) / 10;
    this.#shown += kern ? `>${kern}<${code}` : code;
    this.#x += ((width - kern) * size) / 1000;
    // PDFium sorts operators that start at one height from left to right, and so would swap two vertical lines.
    if (this.#isTurned) this.#flush();
  }

  /** A reader is to take the glyphs that `show` adds as `text` (14.9.4). */
  readAs(text: string, show: () => void): void {
    this.#write(`/Span<</ActualText<${text && `feff${utf16(text)}`}>>>BDC`);
    show();
    this.#write('EMC');
  }

  end(): string {
    // The rise would outlast the object.
    this.#write(this.#rise ? '0 Ts ET' : 'ET');
    return this.#operators;
  }

  /** PDFKit has turned the page's y downwards, so the glyphs are turned back. */
  #setMatrix(skew: number, x: number, y: number): void {
    [this.#x, this.#baseline] = [x, y];
    this.#write(`1 0 ${skew} -1 ${numbers(x, y)} Tm`);
  }

  #flush(): void {
    if (this.#shown) this.#operators += `[<${this.#shown}>]TJ\n`;
    this.#shown = '';
  }

  #write(operator: string): void {
    this.#flush();
    this.#operators += `${operator}\n`;
  }
}
