import { UsageError } from '../../errors.js';

/** Width, height and margin, in points. */
export const PAGES = {
  a4: [595.28, 841.89, 72],
  a5: [419.53, 595.28, 54],
  letter: [612, 792, 72],
} as const;

const COLUMN_GAP = 18;

export interface PageFlags {
  page?: keyof typeof PAGES;
  width?: number;
  padding?: number;
  columns?: number;
  vertical?: boolean;
}

export interface PageGeometry {
  size: [width: number, height: number];
  margins: Record<'top' | 'right' | 'bottom' | 'left', number>;
  /** Of all columns together, and of one. */
  width: number;
  columnWidth: number;
  columnGap: number;
}

/** The text fills the page inside its margins. With a width of its own, it is centred. */
export function pageGeometry({
  page = 'a4',
  width,
  padding,
  columns = 1,
  vertical,
}: PageFlags): PageGeometry {
  const [across, down, usualMargin] = PAGES[page];
  const margin = padding ?? usualMargin;
  if (2 * margin >= across) throw new UsageError(`--padding ${margin} leaves no room on the page`);
  const along = vertical ? down : across;
  width ??= along - 2 * margin;
  if (width > along) {
    throw new UsageError(`--width ${width} is more than the page's ${along} points`);
  }
  const columnWidth = (width - (columns - 1) * COLUMN_GAP) / columns;
  if (columnWidth <= 0) throw new UsageError(`--columns ${columns} leaves no room for text`);
  const side = (along - width) / 2;
  const [top, left] = vertical ? [side, margin] : [margin, side];
  const margins = { top, right: left, bottom: top, left };
  return { size: [across, down], margins, width, columnWidth, columnGap: COLUMN_GAP };
}
