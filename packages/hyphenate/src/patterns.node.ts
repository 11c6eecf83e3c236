import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** A language's WebAssembly module, from the installed `hyphenopoly` package. */
export async function readPatterns(language: string): Promise<Uint8Array<ArrayBuffer>> {
  const { resolve } = createRequire(import.meta.url);
  return new Uint8Array(await readFile(resolve(`hyphenopoly/patterns/${language}.wasm`)));
}
