import { checkText } from '@layout/core';
import { workspaces } from '../workspace.js';
import { markBreaks } from './mark-breaks.js';
import { readSettings } from './options.js';
import type { PrepareOptions } from './options.js';
import { Prepared } from './prepared.js';
import type { PreparedText } from './prepared.js';
import { splitAndMeasure } from './split.js';

/**
 * Finds where `text` may break and measures its parts. This is the only step that calls the
 * measurer; {@link breakLines} is arithmetic.
 */
export function prepareText(text: string, options: PrepareOptions = {}): PreparedText {
  checkText(text);
  const settings = readSettings(options);
  const workspace = workspaces.take(text.length + 1);
  const expectedFragments = markBreaks(text, settings, workspace);
  const measured = splitAndMeasure(text, settings, workspace, expectedFragments);
  workspaces.release(workspace);
  return new Prepared(measured);
}
