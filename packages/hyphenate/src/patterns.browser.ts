import { EMBEDDED } from './embedded.js';

/** A language's WebAssembly module, from a chunk of its own in the caller's bundle. */
export async function readPatterns(language: string): Promise<Uint8Array<ArrayBuffer>> {
  const { default: base64 } = await EMBEDDED[language]();
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
