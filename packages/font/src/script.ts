import type { Direction } from '@layout/core';

const RIGHT_TO_LEFT = 'Arab Hebr Syrc Thaa Nkoo Adlm Rohg Mand Samr';
const LEFT_TO_RIGHT = `Latn Cyrl Grek Hani Hira Kana Hang Bopo Armn Geor Ethi Deva Beng Guru Gujr
  Orya Taml Telu Knda Mlym Sinh Thai Laoo Khmr Mymr Tibt Mong Tfng Cher Cans Yiii Vaii Bali Java
  Sund Batk Bugi Cham Lana Tavt Tale Talu Mtei Olck Cakm Lepc Limb Newa Saur Sylo Tglg Copt`;

/** A script, as far as shaping must know. HarfBuzz finds its name from the text. */
export interface Script {
  pattern: RegExp;
  direction: Direction;
}

const SHARED = /[\p{Script=Common}\p{Script=Inherited}]/u;
/** Scripts that are not listed count as one, which matters only where two of them touch. */
const OTHER: Script = { pattern: /./su, direction: 'ltr' };
let scripts: Script[] | undefined;

function compile(codes: string, direction: Direction): Script[] {
  return codes
    .split(/\s+/)
    .map((code) => ({ pattern: new RegExp(`\\p{Script=${code}}`, 'u'), direction }));
}

/** The script of one code point, or nothing if it takes its neighbours', as punctuation does. */
export function scriptOf(character: string): Script | undefined {
  if (SHARED.test(character)) return undefined;
  scripts ??= [...compile(LEFT_TO_RIGHT, 'ltr'), ...compile(RIGHT_TO_LEFT, 'rtl')];
  return scripts.find(({ pattern }) => pattern.test(character)) ?? OTHER;
}
