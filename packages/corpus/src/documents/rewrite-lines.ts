import { checkOptions, invalid } from '@layout/core';
import { DataLine } from './data-line.js';
import { refuse, refuseInput, reportDoubts } from './faults.js';
import {
  type Doubt,
  type InputOptions,
  type InvalidInput,
  type JsonLines,
  readingRules,
} from './inputs.js';
import { eachLine } from './json-line.js';
import { SpansFields } from './spans-fields.js';

export interface RewrittenLine {
  json: string;
  doubts: Doubt[];
}

/**
 * Gives each line as it came, with only its text cleaned and its spans moved. It keeps nothing from
 * line to line: IDs may repeat, and are needed only if `idField` names one.
 */
export async function* cleanJsonLines(
  inputs: Iterable<JsonLines | InvalidInput> | AsyncIterable<JsonLines | InvalidInput>,
  options: InputOptions = {},
): AsyncIterable<string> {
  const rules = readingRules(options);
  const spansFields = new SpansFields(options.spansFields ?? []);
  function cleanLine(json: string): RewrittenLine {
    const line = new DataLine(json, spansFields, rules, rules.idField);
    return { json: line.cleaned(), doubts: line.moved.doubts() };
  }
  for await (const input of inputs) {
    for (const line of rewriteLines(input, cleanLine, rules)) yield line;
  }
  spansFields.checkAllSeen('--spans-field names another');
}

/** The new lines of one input. An invalid one stops the run, or is left out. */
export function* rewriteLines(
  input: JsonLines | InvalidInput,
  rewrite: (json: string) => RewrittenLine,
  options: InputOptions,
): Generator<string> {
  checkOptions(input, 'an input');
  if ('reason' in input) return void refuseInput(input, options);
  if (typeof input.jsonLines !== 'string') {
    throw invalid('an input must have jsonLines, a string');
  }
  for (const [json, place] of eachLine(input)) {
    let line;
    try {
      line = rewrite(json);
    } catch (error) {
      refuse(error, place, options);
      continue;
    }
    reportDoubts(line.doubts, place, options);
    yield line.json;
  }
}
