import { writeLoaders } from '../../../tooling/wasm/write-loaders.js';
import { hyphenationLanguages } from '../dist/languages.js';

writeLoaders(
  hyphenationLanguages().map((name) => ({
    name,
    path: `hyphenopoly/patterns/${name}.wasm`,
    notice: `${name}.wasm from Hyphenopoly (MIT). The patterns' own licence is named inside it.`,
  })),
);
