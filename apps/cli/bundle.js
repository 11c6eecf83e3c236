// Builds the command as CommonJS, with a file for each layout library. Node takes longer to link a
// hundred ES modules than to start, and this way a command parses only the libraries that it uses.
// An install from a git URL also has no other way to get them.
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const SCOPE = '@layout/';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const names = Object.keys(dependencies);
const libraries = [...names.filter((name) => name.startsWith(SCOPE)), '@layout/font/node'];
const fileOf = (library) => library.slice(SCOPE.length).replace('/', '-');

const librariesSideBySide = {
  name: 'libraries side by side',
  setup(bundler) {
    bundler.onResolve({ filter: /^@layout\// }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path: `./${fileOf(path)}.cjs`, external: true },
    );
  },
};

// commander loads child_process for subcommands in other files. We have none, and it is slow to load.
const lazyChildProcess = {
  name: 'lazy child_process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'lazy' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, () => ({
      contents: `exports.spawn = (...args) => require('child_process').spawn(...args);`,
    }));
  },
};

// Every command decodes text, and these few modules take longer to link than to run.
const bundledDecoder = {
  name: 'bundled decoder',
  setup(bundler) {
    bundler.onResolve({ filter: /^@exodus\/bytes\// }, ({ path, importer }) =>
      path.endsWith('/encoding-lite.js') || importer.includes(join('@exodus', 'bytes'))
        ? undefined
        : { path, external: true },
    );
  },
};

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: [
    { in: 'src/main.ts', out: 'main' },
    { in: 'node_modules/@layout/corpus/dist/write/record-worker.js', out: 'record-worker' },
    ...libraries.map((name) => ({ in: name, out: fileOf(name) })),
  ],
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  format: 'cjs',
  platform: 'node',
  // Without `module`, which would embed the libraries' WebAssembly. They read it from their packages.
  conditions: [],
  target: 'node20.19',
  external: names.filter((name) => !name.startsWith(SCOPE) && name !== '@exodus/bytes'),
  plugins: [librariesSideBySide, lazyChildProcess, bundledDecoder],
  // Its only use here is for `createRequire`, which takes a path as well.
  define: { 'import.meta.url': '__filename' },
  // Each `\p{…}` literal builds its set when the file is parsed. This defers that to its use,
  // but only where a `\p` stands outside square brackets.
  supported: { 'regexp-unicode-property-escapes': false },
  sourcemap: true,
  minifyWhitespace: true,
  minifySyntax: true,
  logLevel: 'warning',
});
copyFileSync('node_modules/commander/LICENSE', 'dist/commander-notice.txt');
copyFileSync('node_modules/@exodus/bytes/LICENSE', 'dist/exodus-bytes-notice.txt');
