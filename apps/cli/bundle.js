// Bundles the command with the layout libraries. Node takes longer to find and link a hundred small
// modules than to start, and an install from a git URL has no other way to get the libraries.
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['src/main.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys(dependencies).filter((name) => !name.startsWith('@layout/')),
  logLevel: 'warning',
});
