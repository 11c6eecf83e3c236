import { checkChoice, checkOptions } from '@layout/core';

/** Departures from the whitespace rule. Records are always made without them. */
export interface WhitespaceOptions {
  /** `'collapse'` treats `\n` like any other whitespace. Default: `'keep'`. */
  newlines?: 'keep' | 'collapse';
  /** `'keep'` treats U+00A0, U+2007 and U+202F as text. Default: `'collapse'`. */
  noBreakSpaces?: 'collapse' | 'keep';
}

// With `\n`, these make up Unicode's White_Space. JavaScript's `\s` lacks U+0085 and adds U+FEFF.
const SPACES = '\t\v\f\r \x85\u1680\u2000-\u2006\u2008-\u200a\u2028\u2029\u205f\u3000';
const NO_BREAK_SPACES = '\xa0\u2007\u202f';

export interface Rule {
  /** Matches one character that collapses. All of them are single UTF-16 units. */
  space: RegExp;
  /** Matches each run that is not already one U+0020. It is shared: set `lastIndex` first. */
  changedRun: RegExp;
}

const rules: Rule[] = [];

export function ruleFor(options: WhitespaceOptions): Rule {
  checkOptions(options);
  const newlines = checkChoice(options.newlines, 'newlines', ['keep', 'collapse']) === 'collapse';
  const noBreak =
    checkChoice(options.noBreakSpaces, 'noBreakSpaces', ['collapse', 'keep']) === 'collapse';
  return (rules[Number(newlines) * 2 + Number(noBreak)] ??= compile(
    `[${SPACES}${newlines ? '\n' : ''}${noBreak ? NO_BREAK_SPACES : ''}]`,
  ));
}

/**
 * Most whitespace is one plain space. Passing over it inside the expression, and not matching it
 * only to put it back, is where the speed comes from.
 */
function compile(space: string): Rule {
  return { space: new RegExp(space), changedRun: new RegExp(`${space}(?:${space}+|(?<! ))`, 'g') };
}

/** The start and the end of each run that the rule changes, one after the other. */
export function findChangedRuns(text: string, { changedRun }: Rule): number[] {
  const edges = [];
  changedRun.lastIndex = 0;
  for (let run; (run = changedRun.exec(text));) edges.push(run.index, changedRun.lastIndex);
  return edges;
}

/** Puts one space in the place of each run that `findChangedRuns` found. */
export function collapseRuns(text: string, edges: readonly number[]): string {
  if (edges.length === 0) return text;
  const between = [text.slice(0, edges[0])];
  for (let end = 1; end < edges.length; end += 2)
    between.push(text.slice(edges[end], edges[end + 1]));
  return between.join(' ');
}
