// The README's table of pages is also the site's table of contents.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../bootstrap/set-up.js';

const [, manual] = readFileSync(join(root, 'README.md'), 'utf8').split('\n## Manual\n');

/** Each row of that table, with the files that it links to. */
export const sections = Array.from(manual.matchAll(/^\| (\w.*?) +\| (.*)/gm), ([, title, row]) => ({
  title,
  files: Array.from(row.matchAll(/]\((.*?\.md)\)/g), ([, path]) => join(root, path)),
}));
