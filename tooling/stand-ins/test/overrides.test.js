// pnpm check:overrides: a project outside the checkout prints the same after it pastes the guide's
// block. It installs from the registry, so it is no part of `npm test`.
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root, run, userEnvironment } from '../../checks/workspace.js';
import { screenOf } from './screen.js';

const scratch = mkdtempSync(join(tmpdir(), 'layout-overrides-'));
const inProject = { cwd: join(scratch, 'project'), env: { ...userEnvironment, FORCE_COLOR: '1' } };
const readJson = (name) => JSON.parse(readFileSync(resolve(inProject.cwd, name), 'utf8'));

function install(overrides) {
  const manifest = { ...readJson('package.json'), overrides };
  writeFileSync(join(inProject.cwd, 'package.json'), JSON.stringify(manifest));
  run('npm', ['install', '--no-audit', '--no-fund'], inProject);
}

const print = (program, ...args) =>
  JSON.parse(run(program, [...args, 'print.js'], { ...inProject, maxBuffer: Infinity }));

/** Ink asks for versions that cut wide characters wrongly, so it gets those that we follow. */
function printWithOriginals() {
  const versions = readJson(join(root, 'tooling/stand-ins/package.json')).devDependencies;
  install({ 'cli-truncate': versions['cli-truncate'], 'slice-ansi': versions['slice-ansi'] });
  // This version throws for the NaN that Ink passes, which is a listed difference.
  const folder = join(inProject.cwd, 'node_modules/cli-truncate');
  renameSync(join(folder, 'index.js'), join(folder, 'original.js'));
  writeFileSync(
    join(folder, 'index.js'),
    `import cut from './original.js';
    export default (text, width, options) => (Number.isNaN(width) ? text : cut(text, width, options));`,
  );
  return print('npx', '--yes', '--package', 'node@24', '--', 'node');
}

let before;
let after;
beforeAll(() => {
  run(process.execPath, ['tooling/bootstrap/pack.js', scratch]);
  cpSync(join(root, 'tooling/stand-ins/project'), inProject.cwd, { recursive: true });
  before = printWithOriginals();
  const guide = readFileSync(join(root, 'docs/terminal.md'), 'utf8');
  const block = /```json\n([^`]*)```/.exec(guide)[1].replaceAll('/path/to/tarballs', scratch);
  install(JSON.parse(block).overrides);
  after = print(process.execPath);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test.each(['wrap-ansi', 'string-width', 'slice-ansi', 'cli-truncate', 'strip-ansi'])(
  'every copy of %s is the stand-in',
  (name) => {
    const copies = Object.entries(readJson('package-lock.json').packages)
      .filter(([path]) => path.endsWith(`node_modules/${name}`))
      .map(([, copy]) => copy.name);
    expect(new Set(copies)).toEqual(new Set([`@layout/${name}`]));
  },
);

/** With no room for a character, each version of wrap-ansi adds its own blank lines, and borders grow with them. */
async function lettersOf(printed) {
  const { cells } = await screenOf(printed);
  const letters = cells.filter(({ text }) => !/[ ─-╿]/.test(text));
  return letters.map(({ text, style }) => text + style).sort();
}

test('every layout shows the same screen', async () => {
  expect(Object.keys(after)).toEqual(Object.keys(before));
  for (const name of Object.keys(before)) {
    if (after[name] === before[name]) continue;
    const seen = name.includes('with no room') ? lettersOf : screenOf;
    expect.soft(await seen(after[name]), name).toEqual(await seen(before[name]));
  }
});
