import { checkText } from '@layout/core';
import { Fragments } from '../fragments.js';
import { Pool } from '../pool.js';
import { markBreaks } from './mark-breaks.js';
import { readSettings } from './options.js';
import type { PrepareOptions } from './options.js';
import { Prepared } from './prepared.js';
import type { Measured, PreparedText } from './prepared.js';
import { splitAndMeasure } from './split.js';

const markBuffers = /* @__PURE__ */ new Pool((capacity) => new Uint8Array(capacity));
const fragmentBuffers = /* @__PURE__ */ new Pool((capacity) => new Fragments(capacity));

/** Measures `text` into borrowed fragments, which are good until `use` returns. */
export function withMeasured<Result>(
  text: string,
  options: PrepareOptions,
  use: (measured: Measured) => Result,
): Result {
  checkText(text);
  const settings = readSettings(options);
  const marks = markBuffers.take(text.length + 1);
  const fragments = fragmentBuffers.take(text.length + 1);
  markBreaks(text, settings, marks);
  const result = use(splitAndMeasure(text, settings, marks, fragments));
  markBuffers.release(marks);
  fragmentBuffers.release(fragments);
  return result;
}

/**
 * Finds where `text` may break and measures its parts. This is the only step that calls the
 * measurer; {@link breakLines} is arithmetic.
 */
export function prepareText(text: string, options: PrepareOptions = {}): PreparedText {
  return withMeasured(text, options, (measured) => {
    const borrowed = measured.fragments;
    measured.fragments = new Fragments(borrowed.count);
    for (let index = 0; index < borrowed.count; index++)
      measured.fragments.copyFrom(borrowed, index);
    return new Prepared(measured);
  });
}
