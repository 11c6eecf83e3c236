// UAX #9 as it is written, one character and one rule at a time, with no care for speed.
import { bidiClass } from '../src/index.js';

const INITIATORS = ['LRI', 'RLI', 'FSI'];
const ISOLATES = [...INITIATORS, 'PDI'];
const REMOVED = ['LRE', 'RLE', 'LRO', 'RLO', 'PDF', 'BN'];
const NEUTRALS = ['B', 'S', 'WS', 'ON', ...ISOLATES];
const CLOSERS = { '(': ')', '[': ']', '\u2329': '\u232a\u3009', '\u3008': '\u232a\u3009' };

const directionOf = (level) => (level % 2 ? 'R' : 'L');
const pull = (type) => ({ L: 'L', R: 'R', EN: 'R', AN: 'R' })[type];

function matchingPdi(characters, initiator) {
  for (let index = initiator + 1, depth = 1; index < characters.length; index++) {
    if (INITIATORS.includes(characters[index].class)) depth++;
    if (characters[index].class === 'PDI' && --depth === 0) return index;
  }
  return characters.length;
}

function firstStrong(characters) {
  for (let index = 0; index < characters.length; index++) {
    const name = characters[index].class;
    if (['L', 'R', 'AL'].includes(name)) return name === 'L' ? 0 : 1;
    if (INITIATORS.includes(name)) index = matchingPdi(characters, index);
  }
  return 0;
}

function explicit(characters, base) {
  const stack = [{ level: base }];
  let overflowIsolates = 0;
  let overflowEmbeddings = 0;
  for (const [index, character] of characters.entries()) {
    let name = character.class;
    if (name === 'FSI') {
      name = firstStrong(characters.slice(index + 1, matchingPdi(characters, index)))
        ? 'RLI'
        : 'LRI';
    }
    if (name === 'PDI' && overflowIsolates > 0) overflowIsolates--;
    else if (name === 'PDI' && stack.some((entry) => entry.isolate)) {
      overflowEmbeddings = 0;
      stack.length = stack.findLastIndex((entry) => entry.isolate);
    } else if (name === 'PDF' && overflowIsolates === 0) {
      if (overflowEmbeddings > 0) overflowEmbeddings--;
      else if (stack.length > 1 && !stack.at(-1).isolate) stack.pop();
    }
    const top = name === 'B' ? stack[0] : stack.at(-1);
    character.embedding = top.level;
    character.type = character.beforeW1 = top.override ?? character.class;
    if (!/^(LR|RL)[EOI]$/.test(name)) continue;
    const level = top.level + (directionOf(top.level) === name[0] ? 2 : 1);
    if (level <= 125 && overflowIsolates + overflowEmbeddings === 0) {
      stack.push({ level, isolate: name[2] === 'I', override: name[2] === 'O' ? name[0] : null });
    } else if (name[2] === 'I') overflowIsolates++;
    else if (overflowIsolates === 0) overflowEmbeddings++;
  }
}

function isolatingRunSequences(kept) {
  const sequences = [];
  for (const [index, character] of kept.entries()) {
    if (kept[index - 1]?.embedding === character.embedding) {
      sequences.find((sequence) => sequence.includes(kept[index - 1])).push(character);
      continue;
    }
    const waiting = sequences.find(
      (sequence) =>
        INITIATORS.includes(sequence.at(-1).class) &&
        matchingPdi(kept, kept.indexOf(sequence.at(-1))) === index,
    );
    if (waiting) waiting.push(character);
    else sequences.push([character]);
  }
  return sequences;
}

function bracketPairs(sequence) {
  const stack = [];
  const pairs = [];
  for (const [index, { type, text }] of sequence.entries()) {
    if (type !== 'ON') continue;
    if (text in CLOSERS && stack.push(index) > 63) return [];
    const depth = stack.findLastIndex((opener) => CLOSERS[sequence[opener].text].includes(text));
    if (depth >= 0) pairs.push([stack.splice(depth)[0], index]);
  }
  return pairs.sort(([a], [b]) => a - b);
}

function resolveSequence(sequence, sos, eos) {
  const level = sequence[0].embedding;
  const find = (index, step, wanted) => {
    do index += step;
    while (sequence[index] && !wanted(sequence[index].type));
    return sequence[index]?.type ?? (step < 0 ? sos : eos);
  };
  const strongBefore = (index) => find(index, -1, (type) => ['L', 'R', 'AL'].includes(type));
  const around = (index, wanted = () => true) => [find(index, -1, wanted), find(index, 1, wanted)];
  const rule = (names, change) =>
    sequence.forEach((character, index) => {
      if (names.includes(character.type)) character.type = change(index) || character.type;
    });

  rule(['NSM'], (index) => (ISOLATES.includes(around(index)[0]) ? 'ON' : around(index)[0]));
  rule(['EN'], (index) => strongBefore(index) === 'AL' && 'AN');
  rule(['AL'], () => 'R');
  rule(['ES', 'CS'], (index) => around(index).join() === 'EN,EN' && 'EN');
  rule(['CS'], (index) => around(index).join() === 'AN,AN' && 'AN');
  rule(['ET'], (index) => around(index, (type) => type !== 'ET').includes('EN') && 'EN');
  rule(['ES', 'ET', 'CS'], () => 'ON');
  rule(['EN'], (index) => strongBefore(index) === 'L' && 'L');
  for (const pair of bracketPairs(sequence)) {
    const inside = sequence.slice(...pair).map(({ type }) => pull(type));
    if (!inside.some(Boolean)) continue;
    const embedding = directionOf(level);
    const type = inside.includes(embedding) ? embedding : pull(find(pair[0], -1, pull));
    for (let index of pair) {
      do sequence[index++].type = type;
      while (sequence[index]?.beforeW1 === 'NSM');
    }
  }
  rule(NEUTRALS, (index) => {
    const [before, after] = around(index, pull).map(pull);
    return before === after && before;
  });
  rule(NEUTRALS, () => directionOf(level));
  const raise = level % 2 ? { L: 1, R: 0, EN: 1, AN: 1 } : { L: 0, R: 1, EN: 2, AN: 2 };
  for (const character of sequence) character.level = level + raise[character.type];
}

/**
 * The level of one paragraph, and the offset and level of each character of one of its lines, from
 * left to right. The characters that X9 removes are left out.
 */
export function oracle(text, direction, line) {
  const characters = Array.from(text.matchAll(/./gsu), ({ 0: character, index }) => ({
    text: character,
    offset: index,
    class: bidiClass(character.codePointAt(0)),
  }));
  const base = { ltr: 0, rtl: 1 }[direction] ?? firstStrong(characters);
  explicit(characters, base);
  const kept = characters.filter((character) => !REMOVED.includes(character.class));
  for (const sequence of isolatingRunSequences(kept)) {
    const last = sequence.at(-1);
    const edge = (other) => directionOf(Math.max(last.embedding, other?.embedding ?? base));
    const after = INITIATORS.includes(last.class) ? undefined : kept[kept.indexOf(last) + 1];
    resolveSequence(sequence, edge(kept[kept.indexOf(sequence[0]) - 1]), edge(after));
  }

  let resetting = true;
  for (const character of kept.toReversed()) {
    if (character.offset >= line.end) continue;
    if (['S', 'B'].includes(character.class)) resetting = true;
    else if (!['WS', ...ISOLATES].includes(character.class)) resetting = false;
    if (resetting) character.level = base;
  }
  const shown = kept.filter(({ offset }) => offset >= line.start && offset < line.end);
  for (let level = 126; level > 0; level--) {
    for (let start = 0, end = 0; start < shown.length; start = ++end) {
      while (shown[end]?.level >= level) end++;
      shown.splice(start, end - start, ...shown.slice(start, end).reverse());
    }
  }
  return { level: base, shown: shown.map(({ offset, level }) => [offset, level]) };
}
