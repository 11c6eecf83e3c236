import { checkChoice, checkOptions, checkText, invalid } from '@layout/core';
import { eachChange } from './changes.js';
import { compose, keepPairsWhole } from './compose.js';
import { type Normalized, toNormalized } from './normalize.js';
import { type Rewrite, unchanged } from './rewrite.js';
import { collapseRuns, ruleFor } from './rule.js';
import { stripAccents } from './steps/accents.js';
import { foldCase } from './steps/casefold.js';
import { removeControls } from './steps/controls.js';
import { toForm } from './steps/forms.js';
import { replacePattern } from './steps/pattern.js';
import { dehyphenate, removeInvisible, trim } from './steps/removals.js';
import { createNormalizer, type NormalizedChunk, type OffsetOptions } from './stream.js';
import { UNITS } from './units.js';

/** One thing to do to a text. A pattern replaces every match, and `$1` works as in `replace`. */
export type Step =
  | 'whitespace'
  | 'trim'
  | 'nfc'
  | 'nfd'
  | 'nfkc'
  | 'nfkd'
  | 'casefold'
  | 'accents'
  | 'invisible'
  | 'controls'
  | 'dehyphenate'
  | { pattern: RegExp; replacement: string };

type StepName = Extract<Step, string>;
type StepAction = (text: string) => Rewrite;

const ACTIONS: Record<StepName, StepAction> = {
  whitespace: (text) => collapseRuns(text, ruleFor({})),
  trim,
  nfc: (text) => toForm(text, 'NFC'),
  nfd: (text) => toForm(text, 'NFD'),
  nfkc: (text) => toForm(text, 'NFKC'),
  nfkd: (text) => toForm(text, 'NFKD'),
  casefold: foldCase,
  accents: stripAccents,
  invisible: removeInvisible,
  controls: removeControls,
  dehyphenate,
};
const STEP_NAMES = Object.keys(ACTIONS) as StepName[];

const UNITS_PER_PART = 1 << 16;
const CHANGES_PER_PART = 1 << 12;

/** Runs the steps in order. The changes and the maps of the result span the whole chain. */
export function clean(text: string, steps: readonly Step[]): Normalized {
  return toNormalized(runSteps(text, steps));
}

/**
 * The text and the changes of `clean` in parts, to be joined by the caller. No change comes before
 * its text. All the changes of a
 * long text at once can take a hundred times its memory.
 */
export function* cleanInParts(
  text: string,
  steps: readonly Step[],
  options: OffsetOptions = {},
): Iterable<NormalizedChunk> {
  checkOptions(options);
  const offsets = checkChoice(options.offsets, 'offsets', UNITS);
  if (steps?.length === 1 && steps[0] === 'whitespace') {
    // This rule can be streamed, and then needs no map either.
    checkText(text);
    const normalizer = createNormalizer({ offsets });
    let start = 0;
    while (text.length - start > UNITS_PER_PART) {
      yield normalizer.push(text.slice(start, (start += UNITS_PER_PART)));
    }
    return yield normalizer.end(text.slice(start));
  }
  const rewrite = runSteps(text, steps);
  let part: NormalizedChunk = { text: rewrite.text, changes: [] };
  for (const change of eachChange(rewrite, offsets)) {
    if (part.changes.push(change) < CHANGES_PER_PART) continue;
    yield part;
    part = { text: '', changes: [] };
  }
  yield part;
}

function runSteps(text: string, steps: readonly Step[]): Rewrite {
  checkText(text);
  if (!Array.isArray(steps)) throw invalid('steps must be an array');
  let rewrite = unchanged(text);
  for (const action of [...steps].map(actionOf)) rewrite = compose(rewrite, action(rewrite.text));
  return keepPairsWhole(rewrite);
}

function actionOf(step: Step): StepAction {
  if (typeof step !== 'object' || step === null) {
    return ACTIONS[checkChoice(step ?? null, 'a step', STEP_NAMES)];
  }
  const { pattern, replacement } = step;
  // `instanceof` would refuse a pattern from another realm.
  if (Object.prototype.toString.call(pattern) !== '[object RegExp]') {
    throw invalid("a step's pattern must be a RegExp");
  }
  checkText(replacement, "a step's replacement");
  return (text) => replacePattern(text, pattern, replacement);
}
