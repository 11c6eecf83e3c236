// pnpm check:installs: installs the project outside the checkout, as users do, and uses it.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import {
  libraries,
  published,
  root,
  run,
  tarballName,
  tool,
  userEnvironment,
} from './workspace.js';

/** For each library: an expression that uses it as `it`, and what that gives. */
const USES = {
  core: [`new it.LayoutError('CODE', '').code`, 'CODE'],
  normalize: [`it.collapseWhitespace('a \\t b')`, 'a b'],
  corpus: [
    `(await it.writeCorpus([{ documentId: 'a', text: '\\t' }], 'out', { force: true })).changedRuns`,
    '1',
  ],
  grapheme: [`it.cellWidth('漢a')`, '3'],
  linebreak: [`it.wrap('a b', 1)`, 'a,b'],
  bidi: [`it.toVisual('אב')`, 'בא'],
  hyphenate: [`(await it.loadHyphenator('en-us'))('hyphenation')`, '2,6'],
  terminal: [`it.truncate('abcdef', 4)`, 'abc…'],
  'strip-ansi': [`it.default('\\x1b[1ma')`, 'a'],
  'string-width': [`it.default('漢a')`, '3'],
  'slice-ansi': [`it.default('abc', 1)`, 'bc'],
  'cli-truncate': [`it.default('abcdef', 4)`, 'abc…'],
  'wrap-ansi': [`it.default(' a ', 4)`, 'a'],
  reflow: [`it.reflow('# a\\n# b', 9, { syntax: await it.loadSyntax('r') })`, '# a b'],
  paragraph: [`it.layoutParagraph(it.prepareParagraph('a b'), { width: 1 }).height`, '2'],
  pdf: [`await it.drawToPdf({}).catch((error) => error.code)`, 'INVALID_ARGUMENT'],
  font: [`await it.loadFont(new Uint8Array(9)).catch((error) => error.name)`, 'LayoutError'],
};

const WHOLE_PDF = /^%PDF.*\/FontFile2.*%%EOF\n$/s;

const scratch = mkdtempSync(join(tmpdir(), 'layout-installs-'));
const tarballOf = (each) => join(scratch, tarballName(each));

function withDependencies({ name, dependencies, peerDependencies }) {
  const names = { ...dependencies, ...peerDependencies };
  const needed = published.filter((each) => each.name in names).flatMap(withDependencies);
  return [...new Set([published.find((each) => each.name === name), ...needed])];
}

function installInto(name, specs) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  run('npm', ['install', '--no-audit', '--no-fund', '--allow-git=all', ...specs], {
    cwd,
    env: userEnvironment,
  });
  return cwd;
}

function checkCommand(cwd) {
  const layout = (args, input) => run(join(cwd, 'node_modules/.bin/layout'), args, { cwd, input });
  const wrapped = layout(['wrap', '-w', '12', '--hyphenate', 'en-us'], 'the hyphenation rule');
  assert.equal(wrapped, 'the hyphen-\nation rule\n');
  assert.equal(layout(['wrap', '--encoding', 'windows-1252'], Buffer.of(0x93, 0x94)), '“”\n');
  writeFileSync(join(cwd, 'a.py'), '# a\n# b\n');
  layout(['reflow', '--write', 'a.py']);
  assert.equal(readFileSync(join(cwd, 'a.py'), 'utf8'), '# a b\n');
  layout(['normalize', '--jsonl', '--steps', 'nfkc', '--out', 'out'], '{"id":1,"text":"ﬁ"}');
  assert.match(layout(['trace', 'out'], '{"documentId":1,"spans":[[0,2]]}'), /\[0,1]/);
  layout(['render', '-o', 'out.svg'], 'Hello');
  assert.match(readFileSync(join(cwd, 'out.svg'), 'utf8'), /<svg.*<path/s);
  layout(['render', '-o', 'out.pdf'], 'Hello');
  assert.match(readFileSync(join(cwd, 'out.pdf'), 'latin1'), WHOLE_PDF);
}

/** Runs the program in the README of `@layout/pdf`. */
function checkPdfLibrary(cwd) {
  const [, program] = /```js\n(.*?)```/s.exec(
    readFileSync(join(root, 'packages/pdf/README.md'), 'utf8'),
  );
  writeFileSync(join(cwd, 'hello.mjs'), program);
  run(process.execPath, ['hello.mjs'], { cwd });
  assert.match(readFileSync(join(cwd, 'hello.pdf'), 'latin1'), WHOLE_PDF);
}

async function checkLibrary(library) {
  const name = basename(library.folder);
  const [use, expected] = USES[name];
  const cwd = installInto(name, withDependencies(library).map(tarballOf));
  for (const load of [`await import('${library.name}')`, `require('${library.name}')`]) {
    const program = `(async () => { const it = ${load}; console.log(String(${use})); })()`;
    assert.equal(run(process.execPath, ['-e', program], { cwd }), `${expected}\n`, load);
  }
  // It is for Node only.
  if (name === 'corpus') return;

  const contents = `import * as it from '${library.name}'; globalThis.result = (async () => ${use})();`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: cwd },
    bundle: true,
    platform: 'browser',
    format: 'esm',
    write: false,
  });
  // The bundle runs with none of Node's globals. `check:bundlers` runs HarfBuzz in a browser.
  if (name === 'font' || name === 'pdf') return;
  const page = { atob, TextDecoder, TextEncoder };
  runInNewContext(outputFiles[0].text, page);
  assert.equal(String(await page.result), expected, 'browser bundle');
}

try {
  run(process.execPath, ['tooling/bootstrap/pack.js', scratch]);
  for (const each of published) {
    run(tool('publint'), ['run', tarballOf(each), '--strict']);
    // The packages are ESM. Every Node that they support can `require` that.
    if (libraries.includes(each)) run(tool('attw'), [tarballOf(each), '--profile', 'esm-only']);
    assert.match(run('tar', ['-tf', tarballOf(each)]), /package\/LICENSE/, each.name);
  }
  console.log('publint and attw pass');
  for (const library of libraries) {
    await checkLibrary(library);
    console.log(`${library.name} installs alone, loads through import and require, and bundles`);
  }
  const withAll = installInto('tarballs', published.map(tarballOf));
  checkCommand(withAll);
  checkPdfLibrary(withAll);
  console.log('layout runs from the tarballs');
  checkCommand(installInto('git', [`git+${pathToFileURL(root)}`]));
  console.log('layout runs from a git URL (the last commit)');
} finally {
  rmSync(scratch, { recursive: true });
}
