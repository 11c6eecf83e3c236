// Picks the files for a weight and a slant: https://www.w3.org/TR/css-fonts-4/#font-style-matching
import type { FontDescription, Range } from './description.js';

export interface Style {
  weight: number;
  italic: boolean;
}

/** What CSS's `oblique` leans by. The slnt axis counts degrees to the left. */
const OBLIQUE_SLNT = -14;
const NORMAL_WIDTH = 100;
/** More than any two weights or widths differ by. */
const FAR = 1000;

export const clamp = (value: number, { min, max }: Range): number =>
  Math.min(Math.max(value, min), max);

/** Whether a file has italics of its own, or an axis that leans it. */
export function hasItalic({ italic, axes: { ital, slnt } }: FontDescription): boolean {
  return italic || ital?.max > 0 || slnt?.min < 0;
}

function hasUpright({ italic, axes: { ital, slnt } }: FontDescription): boolean {
  return !italic || ital?.min <= 0 || slnt?.max >= 0;
}

/** Bold looks to heavier files first, and light to lighter. Regular looks up to 500, and then down. */
function weightDistance(wanted: number, range: Range): number {
  const offered = clamp(wanted, range);
  const distance = Math.abs(offered - wanted);
  if (wanted > 500) return offered >= wanted ? distance : FAR + distance;
  if (offered < wanted) return wanted < 400 ? distance : FAR + distance;
  return offered === wanted || (wanted >= 400 && offered <= 500) ? distance : 2 * FAR + distance;
}

/** Less is better. Width counts first, then slant, then weight. */
function distanceTo({ weight, italic }: Style, file: FontDescription): number {
  const width = clamp(NORMAL_WIDTH, file.width);
  const widthDistance = width <= NORMAL_WIDTH ? NORMAL_WIDTH - width : width;
  const hasSlant = italic ? hasItalic(file) : hasUpright(file);
  return FAR ** 2 * widthDistance + (hasSlant ? 0 : 4 * FAR) + weightDistance(weight, file.weight);
}

/**
 * The best files of each family, in the order in which the families first appear. Their other files
 * come last, since a letter of the wrong weight is better than a box.
 */
export function matchStyle<File extends { description: FontDescription }>(
  files: readonly File[],
  style: Style,
): File[] {
  const families = new Map<string | File, File[]>();
  for (const file of files) {
    const name = file.description.family.toLowerCase() || file;
    families.set(name, [...(families.get(name) ?? []), file]);
  }
  const distanceOf = (file: File): number => distanceTo(style, file.description);
  const best: File[] = [];
  const others: File[] = [];
  for (const family of families.values()) {
    family.sort((one, other) => distanceOf(one) - distanceOf(other));
    for (const file of family)
      (distanceOf(file) === distanceOf(family[0]) ? best : others).push(file);
  }
  return [...best, ...others];
}

/** The values that give a variable font a style. Those of axes that it lacks do no harm. */
export function axesFor({ weight, italic }: Style, file: FontDescription): Record<string, number> {
  const axes = { wght: weight, wdth: NORMAL_WIDTH };
  if (!italic) return { ...axes, ital: 0, slnt: 0 };
  if (file.axes.ital) return { ...axes, ital: 1 };
  return file.italic ? axes : { ...axes, slnt: OBLIQUE_SLNT };
}
