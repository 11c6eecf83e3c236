import { END_OF_TEXT, START_OF_TEXT } from './notation.js';
import type { Character, Pattern, Rule, RuleSet } from './notation.js';

/** Every position at which a match can end that starts at `from` and reads in one direction. */
function match(pattern: Pattern, text: Character[], from: number, step: 1 | -1): number[] {
  switch (pattern.type) {
    case 'set': {
      const character = text[step === 1 ? from : from - 1];
      return character !== undefined && pattern.has(character) ? [from + step] : [];
    }
    case 'choice':
      return pattern.parts.flatMap((part) => match(part, text, from, step));
    case 'sequence':
      return (step === 1 ? pattern.parts : pattern.parts.toReversed()).reduce(
        (positions, part) => positions.flatMap((position) => match(part, text, position, step)),
        [from],
      );
    case 'repeat':
      return [
        from,
        ...match(pattern.part, text, from, step).flatMap((next) =>
          match(pattern, text, next, step),
        ),
      ];
  }
}

function firstMatch(rules: Rule[], text: Character[], position: number): Rule | undefined {
  return rules.find(
    ({ before, after }) =>
      match(before, text, position, -1).length > 0 && match(after, text, position, 1).length > 0,
  );
}

/**
 * The offsets at which `text` breaks, found by trying each rule at each position.
 * It is slow and shares nothing with the compiler but the rules, which makes it the oracle.
 */
export function interpret(
  rules: RuleSet,
  classify: (codePoint: number) => Character,
  text: string,
): number[] {
  const codePoints = Array.from(text);
  const characters = codePoints.map((codePoint) => classify(codePoint.codePointAt(0) ?? 0));
  const all = [START_OF_TEXT, ...characters, END_OF_TEXT];

  const visible = [START_OF_TEXT];
  const visiblePositions = all.slice(1).map((character) => {
    if (rules.attaches(visible[visible.length - 1], character)) return undefined;
    return visible.push(rules.standIn(character)) - 1;
  });

  const breaks: number[] = [];
  let offset = 0;
  for (const [index, position] of visiblePositions.entries()) {
    const rule =
      firstMatch(rules.early, all, index + 1) ??
      (position === undefined ? undefined : firstMatch(rules.late, visible, position));
    if (rule?.breaks) breaks.push(offset);
    offset += codePoints.at(index)?.length ?? 0;
  }
  return breaks;
}
