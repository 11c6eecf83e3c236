import { copyFileSync } from 'node:fs';

/** One of harfbuzzjs's modules, for `writeLoaders`. The copy needs its licence beside it. */
export function harfbuzzModule(name) {
  copyFileSync('node_modules/harfbuzzjs/LICENSE', 'dist/harfbuzz-notice.txt');
  const notice = `${name}.wasm from harfbuzzjs (MIT), a build of HarfBuzz (Old MIT).`;
  return { name, path: `harfbuzzjs/dist/${name}.wasm`, notice };
}
