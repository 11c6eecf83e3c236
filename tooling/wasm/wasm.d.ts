/** A package's WebAssembly. `write-loaders.js` writes this module, once for each kind of platform. */
declare module '#wasm' {
  export function compile(name: string): Promise<WebAssembly.Module>;
}
