import { advance, keyOf, toAutomaton } from './automaton.js';
import type { Automaton, Place } from './automaton.js';
import { minimize, sortStates } from './minimize.js';
import type { Transition } from './minimize.js';
import { END_OF_TEXT, START_OF_TEXT } from './notation.js';
import type { Character, Rule, RuleSet } from './notation.js';

/** Action bit: record a break before this character. */
export const BREAK = 1;
/**
 * Action bit: first take back the last break. A rule that looks past the next character gets its
 * break recorded at once and taken back if need be, so that the scanner never looks ahead.
 */
export const RETRACT = 2;

interface CompiledRule {
  before: Automaton;
  breaks: boolean;
  after: Automaton;
}

/** A rule whose left side has matched at some position, and how far its right side has come. */
interface Candidate {
  rule: CompiledRule;
  places: Place[];
}

/** All that the rules need to know of the text so far. */
interface Context {
  /** The partial matches of the early and of the late rules' left sides. */
  early: Place[];
  late: Place[];
  /** The last character that the late rules saw. */
  base: Character;
  /** The rules that may still decide the last recorded break. */
  pending: Candidate[];
}

function compileRule({ before, breaks, after }: Rule): CompiledRule {
  return { before: toAutomaton(before), breaks, after: toAutomaton(after) };
}

/** A left side may start at any position, so each step adds every start. */
function lookBehind(rules: CompiledRule[], places: Place[], character: Character): Place[] {
  const starts = rules.flatMap((rule) => rule.before.start);
  return [...advance([...places, ...starts], character), ...starts];
}

function candidatesAt(rules: CompiledRule[], places: Place[]): Candidate[] {
  return rules
    .filter((rule) => places.includes(rule.before.end))
    .map((rule) => ({ rule, places: rule.after.start }));
}

/** Keeps the candidates that survive `character`, up to the first that has matched in full. */
function narrow(candidates: Candidate[], character: Character): Candidate[] {
  const left: Candidate[] = [];
  for (const { rule, places } of candidates) {
    const next = places.includes(rule.after.end) ? places : advance(places, character);
    if (next.includes(rule.after.end)) return [...left, { rule, places: [rule.after.end] }];
    if (next.length > 0) left.push({ rule, places: next });
  }
  return left;
}

const mayBreak = (candidates: Candidate[]): boolean => candidates.some(({ rule }) => rule.breaks);
const isOpen = (candidates: Candidate[]): boolean =>
  mayBreak(candidates) && candidates.some(({ rule }) => !rule.breaks);

/**
 * Compiles rules into a minimal state table: a row for each state, the first being the start, and
 * a column for each character of `alphabet`, with a last one for the end of the text.
 */
export function compile(rules: RuleSet, alphabet: Character[]): Transition[][] {
  const early = rules.early.map(compileRule);
  const late = rules.late.map(compileRule);

  function read(context: Context, character: Character): [next: Context, action: number] {
    const next = { ...context, early: lookBehind(early, context.early, character) };
    let here = narrow(candidatesAt(early, context.early), character);
    let action = 0;
    if (!rules.attaches(context.base, character)) {
      next.base = rules.standIn(character);
      next.late = lookBehind(late, context.late, next.base);
      if (here.length === 0) here = narrow(candidatesAt(late, context.late), next.base);

      const earlier = narrow(context.pending, next.base);
      if (context.pending.length > 0 && !mayBreak(earlier)) action |= RETRACT;
      next.pending = isOpen(earlier) ? earlier : [];
    }
    if (mayBreak(here)) {
      if (next.pending.length > 0) throw new Error('a break follows one that is still undecided');
      if (isOpen(here)) next.pending = here;
      action |= BREAK;
    }
    return [next, action];
  }

  const contexts: Context[] = [];
  const numbers = new Map<string, number>();
  function numberOf(context: Context): number {
    const key = [
      keyOf([...context.early, ...context.late]),
      alphabet.map((character) => Number(rules.attaches(context.base, character))).join(''),
      ...context.pending.map(({ places }) => keyOf(places)),
    ].join(';');
    const number = numbers.get(key) ?? contexts.push(context) - 1;
    numbers.set(key, number);
    return number;
  }

  numberOf({
    early: lookBehind(early, [], START_OF_TEXT),
    late: lookBehind(late, [], START_OF_TEXT),
    base: START_OF_TEXT,
    pending: [],
  });
  const rows: Transition[][] = [];
  // `contexts` grows as rows reach new ones.
  for (const context of contexts) {
    const row = alphabet.map((character) => {
      const [next, action] = read(context, character);
      return { next: numberOf(next), action };
    });
    rows.push([...row, { next: 0, action: read(context, END_OF_TEXT)[1] }]);
  }
  return sortStates(minimize(rows));
}
