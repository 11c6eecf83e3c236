// Step 3: gives each offset a position, and each discretionary break its widths.
import { Break, type Marks, Trait } from '../tailor/marks.js';
import { MeasuredText } from './measured-text.js';
import type { Ruler } from './rulers.js';
import { Tabs, toNextStop } from './tabs.js';

const regularTabs = (...regular: ConstructorParameters<typeof Tabs>): Tabs => new Tabs(...regular);

export function measure(
  marks: Marks,
  ruler: Ruler,
  tabSize: number,
  makeTabs = regularTabs,
): MeasuredText {
  const { breaks, traits, respellings } = marks;
  // A plain array is much quicker to make than a typed one, and no larger.
  const positions = new Array<number>(breaks.length);
  const tabOffsets: number[] = [];
  let tabInterval = 0;
  let preBreak: Float64Array | undefined;
  let postBreak: Map<number, number> | undefined;
  let hasBlanks = false;

  function blankWidth(offset: number): number {
    hasBlanks = true;
    if (traits[offset] & Trait.Hidden) return 0;
    if (traits[offset] & Trait.Glue) return ruler.measureAdded(' ', offset);
    if (tabOffsets.push(offset) === 1) tabInterval = tabSize * ruler.measureAdded(' ', offset);
    return toNextStop(positions[offset], tabInterval);
  }

  /** Measures what the break at `offset` adds to the lines on its two sides. */
  function measureDiscretionary(offset: number): void {
    const respelling = respellings?.get(offset);
    const { before, after } = respelling ?? { before: '-', after: '' };
    let textEnd = respelling?.start ?? offset;
    while (!respelling && traits[textEnd - 1] & Trait.Gap) textEnd--;
    preBreak ??= new Float64Array(breaks.length);
    if (before) preBreak[offset] = ruler.measureAdded(before, textEnd);
    if (after) (postBreak ??= new Map()).set(offset, ruler.measureAdded(after, offset));
  }

  for (const { start, end } of marks.hardLines) {
    positions[start] = 0;
    for (let offset = start; offset < end;) {
      if (traits[offset] & Trait.Unmeasured) {
        positions[offset + 1] = positions[offset] + blankWidth(offset);
        offset++;
      } else {
        offset = ruler.placePiece(positions, offset);
      }
      if (breaks[offset] === Break.Discretionary) measureDiscretionary(offset);
    }
  }
  const tabs = tabOffsets.length > 0 ? makeTabs(tabOffsets, tabInterval, positions) : undefined;
  return new MeasuredText(marks, { positions, tabs, preBreak, postBreak, hasBlanks }, ruler);
}
