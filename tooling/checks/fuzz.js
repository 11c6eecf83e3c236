// pnpm fuzz [MINUTES] [PACKAGE...]: runs the property tests with new seeds until time is up.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packages, root, tool } from './workspace.js';

const RUNS = 3000;

function hasProperties({ folder }) {
  const tests = join(folder, 'test');
  return existsSync(tests) && readdirSync(tests).some((name) => name.includes('.property.'));
}

const [minutes = '1', ...names] = process.argv.slice(2);
const known = packages.filter(hasProperties).map(({ folder }) => folder);
const folders = known.filter((folder) => names.length === 0 || names.includes(basename(folder)));
if (!(Number(minutes) > 0) || folders.length < names.length) {
  const choices = known.map((folder) => basename(folder)).join('|');
  console.error(`usage: pnpm fuzz [MINUTES] [${choices}]...`);
  process.exit(2);
}

const deadline = Date.now() + minutes * 60_000;
for (let turn = 0; Date.now() < deadline; turn++) {
  const folder = folders[turn % folders.length];
  const env = { FUZZ_SEED: String(randomInt(2 ** 31)), FUZZ_RUNS: String(RUNS) };
  const config = join(root, 'tooling/config/vitest.config.js');
  const { status, stdout, stderr } = spawnSync(
    tool('vitest'),
    ['run', '--config', config, '.property.'],
    {
      cwd: folder,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  const settings = `FUZZ_SEED=${env.FUZZ_SEED} FUZZ_RUNS=${RUNS}`;
  if (status !== 0) {
    console.error(`${stdout}${stderr}\nTo repeat, in ${basename(folder)}: ${settings} pnpm test`);
    process.exit(1);
  }
  console.log(`${basename(folder).padEnd(10)} ${settings}: nothing found`);
}
