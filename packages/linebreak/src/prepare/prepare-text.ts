import { checkText } from '@layout/core';
import { buildTrack } from './build.js';
import { readSettings } from './options.js';
import type { PrepareOptions } from './options.js';
import { Prepared } from './prepared.js';
import type { PreparedText } from './prepared.js';

/**
 * Finds where `text` may break and measures its parts. This is the only step that calls the
 * measurer; {@link breakLines} is arithmetic.
 */
export function prepareText(text: string, options: PrepareOptions = {}): PreparedText {
  checkText(text);
  const settings = readSettings(options);
  return new Prepared({ text, settings, track: buildTrack(text, settings, false) });
}
