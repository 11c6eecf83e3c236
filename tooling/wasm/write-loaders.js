// Writes the three forms of a package's `#wasm` module, whose `compile(name)` gives a compiled
// WebAssembly module. No one way to get those works everywhere:
// - Node reads the file from the package that it comes in, which is quickest.
// - Bundlers agree on no way to ship a file, but all follow a dynamic import of JavaScript.
// - workerd compiles nothing at run time, and takes only an imported `.wasm` file.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve as inPackage } from 'node:path';

const { resolve } = createRequire(inPackage('package.json'));
const write = (name, contents) => writeFileSync(inPackage('dist/wasm', name), contents);

const NODE = `
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const read = (path) => readFile(createRequire(import.meta.url).resolve(path));
export const compile = async (name) => WebAssembly.compile(await MODULES[name]());
`;
const BUNDLED = `
export async function compile(name) {
  const binary = atob((await MODULES[name]()).default);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return WebAssembly.compile(bytes);
}
`;
const WORKERD = `
export const compile = async (name) => (await MODULES[name]()).default;
`;

/**
 * Writes into `dist/wasm` of the current folder. Each module has a `name`, and either its `bytes`
 * or the `path` to import it by and a `notice` of its licence.
 */
export function writeLoaders(modules) {
  rmSync('dist/wasm', { recursive: true, force: true });
  mkdirSync('dist/wasm', { recursive: true });
  for (const { name, path, notice, bytes = readFileSync(resolve(path)) } of modules) {
    const heading = notice ? `/*! ${notice} */\n` : '';
    write(`${name}.wasm`, bytes);
    write(`${name}.base64.js`, `${heading}export default '${bytes.toString('base64')}';\n`);
  }
  const writeLoader = (file, code, load) => {
    const entries = modules.map((each) => `  '${each.name}': () => ${load(each)},\n`);
    write(file, `${code.trimStart()}\nconst MODULES = {\n${entries.join('')}};\n`);
  };
  writeLoader('node.js', NODE, ({ path, bytes }) =>
    path ? `read('${path}')` : `Uint8Array.of(${bytes.join(', ')})`,
  );
  writeLoader('bundled.js', BUNDLED, ({ name }) => `import('./${name}.base64.js')`);
  writeLoader('workerd.js', WORKERD, ({ name }) => `import('./${name}.wasm')`);
}
