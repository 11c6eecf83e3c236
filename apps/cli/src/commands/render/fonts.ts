import { LayoutError } from '@layout/core';
import { type Font, type FontOptions, loadFont } from '@layout/font';
import { glyphRuns, layoutParagraph, prepareParagraph } from '@layout/paragraph';
import { InputError, warn } from '../../errors.js';
import type { FontFile } from './font-sources.js';

const MAX_LISTED = 10;

function axesOf(font: Font): string[] {
  const layout = layoutParagraph(prepareParagraph('x', { measurer: font }), { width: Infinity });
  return glyphRuns(layout, 0).flatMap(({ face }) => Object.keys(face.variations));
}

/** Loads the files as one font with fallbacks. An error names the file that caused it. */
export async function loadFontFiles(
  files: readonly FontFile[],
  options: FontOptions,
): Promise<Font> {
  const unknownAxes = new Set(Object.keys(options.variations ?? {}));
  for (const file of files) {
    try {
      // Alone first, since the error for a list does not say which of its fonts is at fault.
      const font = await loadFont(file);
      if (unknownAxes.size > 0) for (const axis of axesOf(font)) unknownAxes.delete(axis);
      font.dispose();
    } catch (error) {
      if (error instanceof LayoutError) throw new InputError(`${file.path}: ${error.message}`);
      throw error;
    }
  }
  for (const axis of unknownAxes)
    warn(`no font has the axis ${axis}, so --variation leaves it out`);
  return loadFont(files, options);
}

function describe(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /\p{Other}/u.test(character) ? `U+${hex}` : `U+${hex} ${character}`;
}

/** Names the characters that will be drawn as boxes, or left blank. */
export function warnOfMissing(font: Font, text: string): void {
  const missing = font.missing(text);
  if (missing.length === 0) return;
  const listed = missing.slice(0, MAX_LISTED).map(describe).join(', ');
  const more = missing.length > MAX_LISTED ? ` and ${missing.length - MAX_LISTED} more` : '';
  warn(`no font has ${listed}${more}; add one that does with --font`);
}
