/** A character as the rules see it: the names of the sets that it is in, such as `QU` and `Pi`. */
export type Character = ReadonlySet<string>;

export const START_OF_TEXT: Character = new Set(['sot']);
export const END_OF_TEXT: Character = new Set(['eot']);

export type Pattern =
  | { type: 'set'; has: (character: Character) => boolean }
  | { type: 'sequence' | 'choice'; parts: Pattern[] }
  | { type: 'repeat'; part: Pattern };

/** Between text that ends with `before` and text that starts with `after`, break or don't. */
export interface Rule {
  name: string;
  before: Pattern;
  breaks: boolean;
  after: Pattern;
}

/** The rules of one algorithm. The first that matches decides. */
export interface RuleSet {
  /** Rules that see every character. */
  early: Rule[];
  /** Whether `character` joins the `base` before it, and so is hidden from the late rules. */
  attaches(base: Character, character: Character): boolean;
  /** What the late rules see in place of a character that is not hidden. */
  standIn(character: Character): Character;
  late: Rule[];
}

/** Parses what is between brackets: `[A & B]`, `[A - B]` or `[^A B]`. */
function parseSet([first, ...rest]: string[]): Pattern {
  if (first === '^') {
    const excluded = [...rest, 'sot', 'eot'];
    return { type: 'set', has: (character) => !excluded.some((name) => character.has(name)) };
  }
  const [operator, second] = rest;
  if (rest.length !== 2 || !'&-'.includes(operator)) throw new Error(`bad set at ${first}`);
  return {
    type: 'set',
    has: (character) => character.has(first) && character.has(second) === (operator === '&'),
  };
}

/** Takes one pattern off the front of `tokens`, up to a closing parenthesis or the end. */
function parsePattern(tokens: string[]): Pattern {
  let parts: Pattern[] = [];
  const choices: Pattern[] = [{ type: 'sequence', parts }];
  for (let token = tokens.shift(); token !== undefined && token !== ')'; token = tokens.shift()) {
    const name = token;
    if (token === '|') choices.push({ type: 'sequence', parts: (parts = []) });
    else if (token === '(') parts.push(parsePattern(tokens));
    else if (token === '[')
      parts.push(parseSet(tokens.splice(0, tokens.indexOf(']') + 1).slice(0, -1)));
    else if (token === '*') parts.push({ type: 'repeat', part: parts.splice(-1)[0] });
    else parts.push({ type: 'set', has: (character) => character.has(name) });
  }
  return { type: 'choice', parts: choices };
}

/** Parses rules in the standard's notation, one on each line. `#` starts a comment. */
export function parseRules(source: string): Rule[] {
  return source.split('\n').flatMap((line) => {
    const [name, ...tokens] = line.replace(/#.*/, '').match(/\w+|\S/g) ?? [];
    if (name === undefined) return [];
    const sign = tokens.findIndex((token) => token === '×' || token === '÷');
    if (sign < 0) throw new Error(`${name} has neither × nor ÷`);
    return {
      name,
      before: parsePattern(tokens.slice(0, sign)),
      breaks: tokens[sign] === '÷',
      after: parsePattern(tokens.slice(sign + 1)),
    };
  });
}
