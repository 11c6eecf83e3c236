// Writes each language's patterns into dist/ as a JavaScript module. That is the one kind of file
// that every bundler can load on demand with no configuration.
import { mkdirSync, writeFileSync } from 'node:fs';
import { hyphenationLanguages } from '../dist/languages.js';
import { readPatterns } from '../dist/patterns.node.js';

const dist = new URL('../dist/', import.meta.url);
mkdirSync(new URL('embedded/', dist), { recursive: true });

let loaders = '';
for (const language of hyphenationLanguages()) {
  const bytes = Buffer.from(await readPatterns(language));
  const path = `./embedded/${language}.js`;
  writeFileSync(
    new URL(path, dist),
    `/*! ${language}.wasm from Hyphenopoly (MIT). The patterns' own licence is named inside it. */\n` +
      `export default '${bytes.toString('base64')}';\n`,
  );
  loaders += `  '${language}': () => import('${path}'),\n`;
}
writeFileSync(new URL('embedded.js', dist), `export const EMBEDDED = {\n${loaders}};\n`);
