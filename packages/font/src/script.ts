import { type Direction, JOINING_SCRIPTS } from '@layout/core';

const RIGHT_TO_LEFT = 'Arab Hebr Syrc Thaa Nkoo Adlm Rohg Mand Samr Mani Phlp Sogd Chrs Ougr';
const LEFT_TO_RIGHT = `Latn Cyrl Grek Hani Hira Hang Bopo Armn Geor Ethi Deva Beng Guru Gujr
  Orya Taml Telu Knda Mlym Sinh Thai Laoo Khmr Mymr Tibt Mong Tfng Cher Cans Yiii Vaii Bali Java
  Sund Batk Bugi Cham Lana Tavt Tale Talu Mtei Olck Cakm Lepc Limb Newa Saur Sylo Tglg Copt Phag`;
/** Those of them that HarfBuzz leaves to its default shaper (hb-ot-shaper.hh). */
const SIMPLE = 'Latn Cyrl Grek Hani Hira Bopo Armn Geor Ethi Cher Cans Yiii Vaii Olck Copt';

/** A script, as far as shaping must know. */
export interface Script {
  /** Its ISO 15924 code. Without one, HarfBuzz finds it from the text. */
  code: string | undefined;
  pattern: RegExp;
  direction: Direction;
  /** Whether a letter's form may depend on a neighbour outside the piece that is shaped. */
  joins: boolean;
  /** Whether HarfBuzz adds no rules of its own to the font's, such as reordering. */
  isSimple: boolean;
}

/** Finds a character that has a script of its own. */
export const OF_A_SCRIPT = /[^\p{Script=Common}\p{Script=Inherited}]/u;
/**
 * The Arabic letter mark and the Mongolian vowel separator. Each has a script, but any font can hide
 * them, so they must take their neighbours' font, whose rules look for them.
 */
export const HIDDEN_CONTROL = /[\u061c\u180e]/;
/** Scripts that are not listed count as one, which matters only where two of them touch. */
const OTHER: Script = {
  code: undefined,
  pattern: /./su,
  direction: 'ltr',
  joins: false,
  isSimple: false,
};
let scripts: Script[] | undefined;

function compile(codes: string, direction: Direction): Script[] {
  return codes.split(/\s+/).map((code) => ({
    code,
    // OpenType has one script for both kinds of kana.
    pattern: new RegExp(`\\p{Script=${code}}${code === 'Hira' ? '|\\p{Script=Kana}' : ''}`, 'u'),
    direction,
    joins: JOINING_SCRIPTS.includes(code),
    isSimple: SIMPLE.includes(code),
  }));
}

/** The script of one code point, or nothing if it takes its neighbours', as punctuation does. */
export function scriptOf(codePoint: number): Script | undefined {
  const character = String.fromCodePoint(codePoint);
  if (!OF_A_SCRIPT.test(character) || HIDDEN_CONTROL.test(character)) return undefined;
  scripts ??= [...compile(LEFT_TO_RIGHT, 'ltr'), ...compile(RIGHT_TO_LEFT, 'rtl')];
  return scripts.find(({ pattern }) => pattern.test(character)) ?? OTHER;
}
