// Marks that stand in the margin: https://www.w3.org/TR/css-text-3/#hanging-punctuation-property
import { MeasuredText } from './measured-text.js';

/** How far a line reaches into the margins. A line is fitted, and justified, without that. */
export interface Overhangs {
  /** If its text starts at this offset. */
  before(start: number): number;
  /** If its text is this span, and it gains no hyphen. */
  after(start: number, end: number): number;
  /** If it gains a hyphen at the break before `next`. */
  hyphen(next: number): number;
}

export class TextWithOverhangs extends MeasuredText {
  override readonly isAdditive = false;
  /** A wide mark at each end may make room for several narrow letters. */
  override readonly mostGained = 12;

  constructor(
    private readonly overhangs: Overhangs,
    ...text: ConstructorParameters<typeof MeasuredText>
  ) {
    super(...text);
  }

  override textWidth(start: number, end: number, indent: number): number {
    const { overhangs } = this;
    const width = super.textWidth(start, end, indent);
    return start < end ? width - overhangs.before(start) - overhangs.after(start, end) : width;
  }

  override lineWidth(
    start: number,
    next: number,
    indent: number,
    postBreak = true,
    preBreak = true,
  ): number {
    const width = super.lineWidth(start, next, indent, postBreak, preBreak);
    if (!preBreak || this.preBreakWidth(next) === 0) return width;
    const { overhangs } = this;
    return width + overhangs.after(start, this.textEnd(start, next)) - overhangs.hyphen(next);
  }
}
