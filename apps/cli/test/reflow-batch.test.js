import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runLayout, scratchFolder } from './run-layout.js';

const [APART, JOINED] = ['# a\n# b\n', '# a b\n'];
const reflow = (cwd, ...args) => runLayout(['reflow', ...args], { cwd });
const read = (cwd, name) => readFileSync(join(cwd, name), 'utf8');

describe('--check', () => {
  test('lists each file that would change once, and changes none', () => {
    const cwd = scratchFolder({ 'a.py': APART, 'b.py': JOINED, 'c\nd.py': APART });
    const stdout = 'a.py\n"c\\012d.py"\n';
    expect(reflow(cwd, '--check', 'a.py', '.')).toEqual({ status: 1, stdout, stderr: '' });
    expect(reflow(cwd, '--check', 'b.py')).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(read(cwd, 'a.py')).toBe(APART);
  });

  test('finds known languages in a folder, or the one that is named', () => {
    const files = { 'a.md': 'a\nb\n', 'b.txt': 'a\nb\n', 'c/run': `#!/bin/sh\n${APART}` };
    const cwd = scratchFolder({ ...files, 'd.png': Buffer.of(0x89, 0, 0xff) });
    symlinkSync('.', join(cwd, 'loop'));
    expect(reflow(cwd, '--check', '.')).toEqual({ status: 1, stdout: 'a.md\nc/run\n', stderr: '' });
    expect(reflow(cwd, '--check', '--markdown', '.').stdout).toBe('a.md\n');
  });

  test('ignores what Git ignores', () => {
    const sources = 'a.py a.gen.py B.py top.py build/a.py src/top.py src/b.gen.py src/own.py';
    const deeper = 'src/build/a.py src/build/c.gen.py src/build/local.py src/d[1]/a.py';
    const cwd = scratchFolder({
      ...Object.fromEntries(`${sources} ${deeper}`.split(' ').map((name) => [name, APART])),
      '.gitignore': '\ufeff*.gen.py\r\n/top.py\r\nb.py\r\nbuild/\r\nd*/\r\n',
      'src/.gitignore': '!b.gen.py\nown.py\n!build/\n!d*/\n',
      '.git/info/exclude': 'local.py\n',
    });
    const git = (...args) => execFileSync('git', args, { cwd, encoding: 'utf8' });
    git('init', '-q');
    for (const folder of ['.', 'src']) {
      const listed = git(
        '-c',
        'core.ignoreCase=false',
        'ls-files',
        '-o',
        '--exclude-standard',
        folder,
      );
      expect(reflow(cwd, '--check', folder).stdout).toBe(listed.replace(/^.*ignore\n/gm, ''));
    }
    expect(reflow(cwd, '--check', 'build', 'top.py').stdout).toBe('build/a.py\ntop.py\n');
  });
});

describe('a folder in a repository', () => {
  function repository(files) {
    const cwd = scratchFolder(files);
    const git = (...args) => execFileSync('git', args, { cwd, stdio: 'pipe' });
    git('init', '-q');
    return { cwd, git };
  }

  test('has the files that Git lists, less those that are gone and nested repositories', () => {
    const names = [
      'a.gen.py',
      'b.gen.py',
      'gone.py',
      'new.py',
      'inner/c.py',
      'out/d.py',
      'out/e.py',
    ];
    const { cwd, git } = repository({
      ...Object.fromEntries(names.map((name) => [name, APART])),
      '.gitignore': '*.gen.py\nout/\n',
    });
    git('init', '-q', 'inner');
    git('add', '-f', 'a.gen.py', 'gone.py', 'out/d.py');
    rmSync(join(cwd, 'gone.py'));
    symlinkSync('b.gen.py', join(cwd, 'link.py'));
    const stdout = 'a.gen.py\nnew.py\nout/d.py\n';
    expect(reflow(cwd, '--check', '.')).toEqual({ status: 1, stdout, stderr: '' });
    expect(reflow(cwd, '--check', 'inner', 'out').stdout).toBe('inner/c.py\nout/d.py\nout/e.py\n');
  });

  test("is not misled by a hook's variables", () => {
    const { cwd } = repository({ '.gitignore': '/src/b.py', 'src/a.py': APART, 'src/b.py': APART });
    const env = { ...process.env, GIT_DIR: join(cwd, '.git') };
    expect(runLayout(['reflow', '--check', 'src'], { cwd, env }).stdout).toBe('src/a.py\n');
  });

  test('is still searched where there is no Git', () => {
    const { cwd } = repository({ '.gitignore': 'b.py', 'src/a.py': APART, 'src/b.py': APART });
    const env = { ...process.env, PATH: '' };
    expect(runLayout(['reflow', '--check', 'src'], { cwd, env }).stdout).toBe('src/a.py\n');
  });
});

describe('--exclude', () => {
  const names = ['a.py', 'b.gen.py', 'src/a.py', 'src/c.gen.py', 'src/vendor/d.py', 'vendor/e.py'];
  const files = Object.fromEntries(names.map((name) => [name, APART]));

  test.each([[['vendor/']], [['/vendor', '/a.py']], [['*.gen.py', '!c.*']], [['src/**/d.py']]])(
    '%j leaves out what Git would',
    (patterns) => {
      const cwd = scratchFolder(files);
      const flags = patterns.flatMap((pattern) => ['--exclude', pattern]);
      const outside = reflow(cwd, '--check', ...flags, '.').stdout;
      execFileSync('git', ['init', '-q'], { cwd });
      const listed = execFileSync('git', ['ls-files', '-o', ...flags], { cwd, encoding: 'utf8' });
      expect(outside).toBe(listed);
      expect(reflow(cwd, '--check', ...flags, '.').stdout).toBe(listed);
      expect(reflow(cwd, '--check', ...flags, ...names).stdout).toBe(listed);
    },
  );

  test('starts at a folder that lies outside the current one', () => {
    const cwd = join(scratchFolder(files), 'vendor');
    const { stdout } = reflow(
      cwd,
      '--check',
      '--exclude',
      '/a.py',
      '--exclude',
      'vendor',
      '../src',
    );
    expect(stdout).toBe('../src/c.gen.py\n');
  });

  test('prints a text as it came', () => {
    const args = ['reflow', '--exclude', 'vendor/', '--stdin-name', 'vendor/e.py'];
    expect(runLayout(args, { input: APART }).stdout).toBe(APART);
  });
});

describe('a file of no known language', () => {
  const files = { '.gitignore': 'node_modules\n.env\n', 'a.png': Buffer.of(0x89, 0, 0xff) };

  test.each(['--write', '--check', '--diff'])('is skipped by %s, which says so', (flag) => {
    const cwd = scratchFolder(files);
    const { status, stdout, stderr } = reflow(cwd, flag, '.gitignore', 'a.png');
    expect([status, stdout]).toEqual([0, '']);
    expect(stderr).toMatch(/^layout: skipped \.gitignore: .*--language text\n.*skipped a\.png: /);
    expect(read(cwd, '.gitignore')).toBe(files['.gitignore']);
  });

  test.each([['--language=text'], ['--markdown'], ['--commit'], ['--prefix=%']])(
    'is taken with %s',
    (flag) => {
      const cwd = scratchFolder({ notes: '% a\n% b\n\nc\nd\n' });
      expect(reflow(cwd, '--check', flag, 'notes').stdout).toBe('notes\n');
    },
  );

  test('is taken from standard input', () => {
    expect(runLayout(['reflow', '--check'], { input: 'a\nb\n' }).status).toBe(1);
  });
});

test('a licence in Markdown is skipped', () => {
  const cwd = scratchFolder({ 'LICENSE.md': 'a\nb\n' });
  expect(reflow(cwd, '--check', '.')).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(reflow(cwd, '--check', 'LICENSE.md').stderr).toMatch(
    /skipped LICENSE.md: it is a licence/,
  );
});

test('a page about licences is no licence', () => {
  const cwd = scratchFolder({ 'MIT-LICENSE.md': 'a\nb\n', 'license-checker.md': 'a\nb\n' });
  expect(reflow(cwd, '--check', '.').stdout).toBe('license-checker.md\n');
});

describe('--diff', () => {
  test('never names another file than the one that it read', () => {
    const top = scratchFolder({ 'z.py': APART, 'in/z.py': APART });
    const cwd = join(top, 'in');
    const apply = (path, ...flags) =>
      execFileSync('git', ['apply', ...flags], {
        cwd,
        input: reflow(cwd, '--diff', path).stdout,
        stdio: 'pipe',
      });
    expect(() => apply('../z.py')).toThrow(/invalid path/);
    apply('../z.py', '--unsafe-paths');
    expect([read(top, 'z.py'), read(cwd, 'z.py')]).toEqual([JOINED, APART]);
    apply(join(cwd, 'z.py'));
    expect(read(cwd, 'z.py')).toBe(JOINED);
  });

  test('shows the changes, and fails only with --check', () => {
    const cwd = scratchFolder({ 'a.py': `a\nb\nc\nd\n${APART}e\n` });
    const stdout = '--- a/a.py\n+++ b/a.py\n@@ -2,6 +2,5 @@\n b\n c\n d\n-# a\n-# b\n+# a b\n e\n';
    expect(reflow(cwd, '--diff', 'a.py')).toEqual({ status: 0, stdout, stderr: '' });
    expect(reflow(cwd, '--diff', '--check', '.')).toEqual({ status: 1, stdout, stderr: '' });
  });

  test('is a patch that does what --write does', () => {
    const files = {
      'a b.py': `\ufeff${APART}${'c\n'.repeat(7)}# d e f g h i j k l m\n# !\nn\n# o\n# p`,
      'q"\t.py': APART.replaceAll('\n', '\r\n'),
      'guide.md': read(import.meta.dirname, '../../../docs/reflow.md'),
    };
    const [patched, written] = [scratchFolder(files), scratchFolder(files)];
    const input = reflow(patched, '--diff', '-w', '20', '.').stdout;
    execFileSync('git', ['-c', 'core.autocrlf=false', 'apply', '--whitespace=nowarn'], {
      cwd: patched,
      input,
    });
    reflow(written, '--write', '-w', '20', '.');
    for (const name of Object.keys(files)) {
      expect(read(patched, name)).toBe(read(written, name));
      expect(read(patched, name)).not.toBe(files[name]);
    }
  });
});

describe('--write', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const bytes = (text) => Buffer.from(text, 'latin1');

  test.each([
    ['utf-8', (between) => Buffer.from(`\ufeff# é${between}b\r\nc\nd`)],
    ['utf-8', (between) => utf16(`# é${between}b\r\n`)],
    ['utf-8', (between) => utf16(`# é${between}b\r\n`).swap16()],
    ['windows-1252', (between) => bytes(`# \x93${between}b\r`)],
    ['shift_jis', (between) => bytes(`# \x95\x5c${between}b\r\n`)],
  ])('keeps the encoding, mark, line ends and mode (%#)', (encoding, save) => {
    const cwd = scratchFolder({ 'a.py': save('\r\n# ') });
    const path = join(cwd, 'a.py');
    chmodSync(path, 0o751);
    const result = reflow(cwd, '--write', '--encoding', encoding, 'a.py');
    expect(result).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(readFileSync(path)).toEqual(save(' '));
    expect(statSync(path).mode & 0o777).toBe(0o751);
  });

  test('does not touch a file that needs no change', () => {
    const cwd = scratchFolder({ 'a.py': JOINED });
    const { ino } = statSync(join(cwd, 'a.py'));
    reflow(cwd, '--write', 'a.py');
    expect(statSync(join(cwd, 'a.py')).ino).toBe(ino);
  });

  test('names each file that it leaves alone, and does the others', () => {
    const bad = {
      'invalid.py': bytes(`${APART}\x81\n`),
      'open.py': bytes(`${APART}s = """\n`),
      'other-code.py': bytes(`${APART}s = "\x87\x90"\n`),
    };
    const cwd = scratchFolder({ ...bad, 'z.py': APART });
    const { status, stderr } = reflow(cwd, '--write', '--encoding', 'shift_jis', '.');
    expect([status, stderr.match(/[\w-]+\.py/g)]).toEqual([1, Object.keys(bad)]);
    for (const name of Object.keys(bad)) expect(readFileSync(join(cwd, name))).toEqual(bad[name]);
    expect(read(cwd, 'z.py')).toBe(JOINED);
  });
});
