import { checkOptions, checkText } from '@layout/core';
import { graphemeBoundaries } from '@layout/grapheme';
import { workspaces } from '../workspace.js';
import { loadMachine } from './machine.js';
import { ANYWHERE, readTailoring } from './options.js';
import type { BreakOptions } from './options.js';
import { scan } from './scan.js';

/**
 * The offsets at which a line may or must end, by UAX #14. The last is `text.length`, and an
 * empty text has none.
 */
export function breakOpportunities(text: string, options: BreakOptions = {}): number[] {
  checkText(text);
  checkOptions(options);
  const tailoring = readTailoring(options);
  if (tailoring === ANYWHERE) return graphemeBoundaries(text);

  const workspace = workspaces.take(text.length + 1);
  const { offsets } = workspace;
  const count = scan(text, loadMachine(tailoring, false), workspace);
  const opportunities = new Array<number>(count);
  for (let index = 0; index < count; index++) opportunities[index] = offsets[index];
  workspaces.release(workspace);
  return opportunities;
}
