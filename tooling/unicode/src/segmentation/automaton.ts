import type { Character, Pattern } from './notation.js';

/** A place in a pattern: it waits for one character, or it is the end of a match. */
export interface Place {
  id: number;
  accepts?: (character: Character) => boolean;
  next: Place[];
}

/** A pattern as a nondeterministic automaton. */
export interface Automaton {
  start: Place[];
  end: Place;
}

let places = 0;

/** Builds the places of `pattern`, given those that follow it, and returns the first ones. */
function link(pattern: Pattern, following: Place[]): Place[] {
  switch (pattern.type) {
    case 'set':
      return [{ id: places++, accepts: pattern.has, next: following }];
    case 'choice':
      return pattern.parts.flatMap((part) => link(part, following));
    case 'sequence':
      return pattern.parts.reduceRight((next, part) => link(part, next), following);
    case 'repeat': {
      const loop = [...following];
      loop.push(...link(pattern.part, loop));
      return loop;
    }
  }
}

export function toAutomaton(pattern: Pattern): Automaton {
  const end: Place = { id: places++, next: [] };
  return { start: link(pattern, [end]), end };
}

/** The places that are reached from `current` by reading `character`. */
export function advance(current: Place[], character: Character): Place[] {
  return [...new Set(current.flatMap((place) => (place.accepts?.(character) ? place.next : [])))];
}

/** The same string for the same places, in any order. */
export function keyOf(current: Place[]): string {
  return [...new Set(current.map((place) => place.id))].sort().join();
}
