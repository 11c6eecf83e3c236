// npm run pack -- FOLDER: writes a tarball of each library and of the command.
import { resolve } from 'node:path';
import { build, pnpm } from './set-up.js';

const folder = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '.');

build('apps/cli');
pnpm(
  [
    '--filter=@layout/cli...',
    '--filter=!@layout/fixtures',
    '--filter=!@layout/unicode',
    'pack',
    '--pack-destination',
    folder,
  ],
  'ignore',
);
console.error(`The tarballs are in ${folder}`);
