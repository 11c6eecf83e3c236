// npm start -s -- ARGS: runs the `layout` command in the folder where npm was called.
import { build } from './set-up.js';

build('apps/cli');
process.chdir(process.env.INIT_CWD ?? '.');
await import('../../apps/cli/bin/layout.cjs');
