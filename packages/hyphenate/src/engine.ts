// Drives Hyphenopoly's WebAssembly modules, each a pattern matcher with one language's patterns.
// Its JavaScript wrapper is of no use here: that has one set of options for the whole process and
// keeps every word that it sees. The memory layout below is why its version is pinned.
import { compile } from '#wasm';
import { wasmFailed } from '@layout/core';

interface Exports {
  mem: WebAssembly.Memory;
  /** The size of the alphabet, and the patterns' left and right minimum. */
  lct: WebAssembly.Global;
  lmi: WebAssembly.Global;
  rmi: WebAssembly.Global;
  /** Puts `mark` at each break of the zero-ended word at address 0, and returns its new length. */
  hyphenate(leftMin: number, rightMin: number, mark: number): number;
}

const ALPHABET_ADDRESS = 1664;
const MARK = 0xad;
/** The longest word that the matcher has room for. */
const WINDOW = 61;
/** A longer word is matched in overlapping windows, each trusted only this far from a cut. */
const MARGIN = 24;

/** One language's patterns. */
export interface Engine {
  /** The lower-case letters and marks that the patterns know. */
  alphabet: ReadonlySet<string>;
  /** The fewest letters before and after a break for which the patterns were made. */
  leftMin: number;
  rightMin: number;
  /** The offsets at which a word in that alphabet may break. */
  findBreaks(word: string): number[];
}

export async function loadEngine(language: string): Promise<Engine> {
  const instance = await compile(language)
    .then((module) => WebAssembly.instantiate(module))
    .catch((cause: unknown) => Promise.reject(wasmFailed(`the ${language} patterns`, cause)));
  const { mem, lct, lmi, rmi, hyphenate } = instance.exports as unknown as Exports;
  const memory = new Uint16Array(mem.buffer);

  function findBreaks(word: string): number[] {
    const breaks: number[] = [];
    for (let done = 0; done < word.length;) {
      const start = Math.max(done - MARGIN, 0);
      const end = Math.min(start + WINDOW, word.length);
      const trusted = end === word.length ? end : end - MARGIN;
      for (let offset = start; offset < end; offset++) {
        memory[offset - start] = word.charCodeAt(offset);
      }
      memory[end - start] = 0;
      const length = hyphenate(1, 1, MARK);
      for (let index = 0, offset = start; index < length; index++) {
        if (memory[index] !== MARK) offset++;
        else if (offset >= done && offset < trusted) breaks.push(offset);
      }
      done = trusted;
    }
    return breaks;
  }

  return {
    alphabet: new Set(
      String.fromCharCode(...new Uint16Array(mem.buffer, ALPHABET_ADDRESS, lct.value)),
    ),
    leftMin: lmi.value,
    rightMin: rmi.value,
    findBreaks,
  };
}
