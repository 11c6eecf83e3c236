import { udhrParagraphs } from '@layout/fixtures';

const EMOJI = ['🙂', '👍🏽', '🇧🇷', '👩‍🚀', '❤️', '🎉', '👨‍👩‍👧‍👦', '1️⃣'];

/** Rewrites every `step`th word of each paragraph. */
function editWords(
  paragraphs: string[],
  step: number,
  edit: (word: string, count: number) => string,
): string[] {
  let count = 0;
  return paragraphs.map((paragraph) =>
    paragraph
      .split(' ')
      .map((word, index) => (index % step === step - 1 ? edit(word, count++) : word))
      .join(' '),
  );
}

const udhr = (...codes: string[]): string[] => codes.flatMap(udhrParagraphs);
const ascii = (): string[] => udhr('eng').map((text) => text.replace(/[^ -~]/g, '-'));

/** Paragraphs of the Universal Declaration of Human Rights, plain or dressed up. */
export const texts = {
  ASCII: ascii,
  Latin: () => udhr('eng', 'fra', 'deu_1996'),
  Cyrillic: () => udhr('rus', 'ukr'),
  CJK: () => udhr('cmn_hans', 'jpn', 'kor'),
  Hebrew: () => udhr('heb'),
  Arabic: () => udhr('arb'),
  Devanagari: () => udhr('hin'),
  emoji: () => editWords(ascii(), 3, (word, count) => `${word} ${EMOJI[count % EMOJI.length]}`),
  coloured: () =>
    editWords(ascii(), 4, (word, count) => `\x1b[${31 + (count % 6)}m${word}\x1b[39m`),
  mixed: () => {
    const english = ascii().join(' ').split(' ');
    const foreign = (count: number): string =>
      [english[count], `(${english[count]})`, `${count}.5%`][count % 3];
    return editWords(udhr('heb', 'arb'), 4, (word, count) => `${word} ${foreign(count)}`);
  },
} satisfies Record<string, () => string[]>;

/**
 * The same texts as flat, sliced, joined and interned strings in turn. V8 stores each kind
 * differently, and a function that has met them all is slower, as it will be in real use.
 */
export function inMixedKinds(paragraphs: string[]): string[] {
  const kinds = [
    (text: string): string => text,
    (text: string): string => ` ${text} `.slice(1, -1),
    (text: string): string => text.slice(0, text.length >> 1) + text.slice(text.length >> 1),
    (text: string): string => Object.keys({ [text]: 0 })[0],
  ];
  // Through JSON, each text becomes a flat string of one byte a unit if it can be.
  return paragraphs.map((text, index) =>
    kinds[index % kinds.length](JSON.parse(JSON.stringify(text)) as string),
  );
}
