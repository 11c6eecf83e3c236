// Runs the examples in the Markdown files. CONTRIBUTING.md says how they are written.
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../', import.meta.url));
const within = (folder, suffix = '') =>
  readdirSync(join(root, folder)).map((name) => join(folder, name, suffix));
const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...within('docs'),
  ...within('packages', 'README.md'),
  ...within('packages/compat', 'README.md'),
  ...within('apps', 'README.md'),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)));

/** A folder with the examples, the libraries and the `layout` command. */
function createScratch() {
  const scratch = mkdtempSync(join(tmpdir(), 'layout-manual-'));
  const filter = (path) => !/examples.(node_modules|\.turbo)/.test(path);
  cpSync(join(root, 'examples'), join(scratch, 'examples'), { recursive: true, filter });
  symlinkSync(join(root, 'examples/node_modules'), join(scratch, 'node_modules'));
  mkdirSync(join(scratch, '.bin'));
  symlinkSync(join(root, 'apps/cli/bin/layout.cjs'), join(scratch, '.bin/layout'));
  return scratch;
}

function runModule(source, cwd) {
  const checked = source.replace(/^( *)(\S.*);\s+\/\/ => (.*)$/gm, '$1assertEqual($2, $3);');
  expect(checked).not.toContain('// =>');
  const prelude = `import { deepStrictEqual as assertEqual } from 'node:assert';`;
  const [, name] = /^\/\/ (\w+\.mjs)\n/.exec(source) ?? [];
  if (name) writeFileSync(join(cwd, name), source);
  writeFileSync(join(cwd, '.example.mjs'), `${prelude} ${checked}`);
  const { status, stderr } = spawnSync(process.execPath, ['.example.mjs'], {
    cwd,
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
}

/** Every command must succeed, unless the next one is `echo $?`, which then shows its exit code. */
function runSession(source, cwd) {
  const env = { ...process.env, PATH: join(cwd, '.bin') + delimiter + process.env.PATH };
  const steps = source.split(/^\$ /m).slice(1);
  for (const [index, step] of steps.entries()) {
    const [, command, expected] = /^(.*)\n([^]*)$/.exec(step);
    if (command === 'echo $?') continue;
    // `npm start` would look for the checkout, which the scratch folder is not in.
    const script = `{ ${command.replace(/^npm start -s --/, 'layout')}\n} 2>&1`;
    const { status, stdout } = spawnSync('bash', ['-o', 'pipefail', '-c', script], {
      cwd,
      env,
      encoding: 'utf8',
    });
    expect(stdout.trimEnd(), command).toBe(expected.trimEnd());
    const [, code = 0] = /^echo \$\?\n(\d+)/.exec(steps[index + 1]) ?? [];
    expect(status, `the exit code of ${command}; show a failure with "$ echo $?"`).toBe(+code);
  }
}

describe.each(pages)('%s', (page) => {
  const markdown = readFileSync(join(root, page), 'utf8');
  const blocks = Array.from(markdown.matchAll(/^(`{3,})(\w*)\n([^]*?)^\1$/gm));
  let scratch;
  beforeAll(() => (scratch = createScratch()));
  afterAll(() => rmSync(scratch, { recursive: true }));

  for (const { index, 2: language, 3: source } of blocks) {
    const run = { js: runModule, console: runSession }[language];
    const line = markdown.slice(0, index).split('\n').length;
    if (run) test(`the example at line ${line}`, () => run(source, scratch));
  }

  test('its links lead to files', () => {
    const prose = blocks
      .reduce((text, [block]) => text.replace(block, ''), markdown)
      .replace(/`.*?`/g, '');
    const targets = Array.from(prose.matchAll(/]\((?!https?:)([^)#]+)/g), ([, path]) => path);
    expect(targets.filter((path) => !existsSync(join(root, dirname(page), path)))).toEqual([]);
  });
});
