import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, runLayout, scratchFolder } from './run-layout.js';

/** Runs a shell script in which `layout` is the command, and gives what it left in `log`. */
function runScript(script, files) {
  const cwd = scratchFolder(files);
  const env = { ...process.env, NODE: process.execPath, BIN };
  const whole = `layout() { "$NODE" "$BIN" "$@"; }; ${script}`;
  const { status, stderr } = spawnSync('sh', ['-c', whole], { cwd, env, encoding: 'utf8' });
  return { status, stderr, log: readFileSync(join(cwd, 'log'), 'utf8') };
}

describe('a result that does not fit on the disk is an error', () => {
  const files = {
    'a.md': 'some  words\n'.repeat(300),
    spans: `{"documentId":"a.md","spans":[],"note":"${'x'.repeat(3000)}"}`,
  };

  test.each([
    'wrap a.md',
    'reflow a.md',
    'reflow --diff a.md',
    'bidi a.md',
    'normalize a.md',
    'normalize spans --jsonl --text-field note --print jsonl',
    'trace out spans',
    'render a.md --max-lines 1',
    'render a.md --max-lines 1 -o /dev/stdout',
    'wrap --help',
  ])('%s', (command) => {
    const setUp = command.startsWith('trace') ? 'layout normalize a.md --out out 2> log;' : '';
    expect(runScript(`${setUp} ulimit -f 1; layout ${command} > log`, files)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^layout: (standard output|\/dev\/stdout): file too large\n$/),
    });
  });
});

describe('an output that names an open descriptor', () => {
  const files = { a: 'hi', log: 'earlier\n' };
  const picture = () => runLayout(['render'], { input: 'hi' }).stdout;
  const ON_LINUX = [
    'layout render a -o /proc/self/fd/1 >> log',
    'layout render a -o /proc/thread-self/fd/4 4>> log',
    'exec 5>> log; layout render a -o /proc/$$/fd/5; true',
  ];

  test.each([
    'layout render a -o /dev/stdout >> log',
    'layout render a -o /dev/stderr 2>> log',
    'layout render a -o /dev/fd/3 3>> log',
    'layout render a -o /dev/fd/3 3>&1 | cat >> log',
    'ln -s /dev/stdout link; layout render a -o link >> log',
    ...(existsSync('/proc/self') ? ON_LINUX : []),
  ])('adds to the log: %s', (script) => {
    expect(runScript(script, files)).toEqual({
      status: 0,
      stderr: '',
      log: `earlier\n${picture()}`,
    });
  });

  test('keeps its place among other writers', () => {
    const script = '{ echo before; layout render a -o /dev/stdout; echo after; } > log';
    expect(runScript(script, files).log).toBe(`before\n${picture()}after\n`);
  });

  test("may be a parent program's socket", () => {
    expect(runLayout(['render', '-o', '/dev/stdout'], { input: 'hi' }).stdout).toBe(picture());
  });

  test.each([
    'layout render a -o /dev/stdin < log',
    'layout normalize a --force --out /dev/stdout >> log',
  ])('is refused, and the file stays: %s', (script) => {
    expect(runScript(script, files)).toMatchObject({ status: 1, log: 'earlier\n' });
  });

  test.each([
    'layout reflow --language text --write /dev/fd/3 3<> log',
    'layout reflow --language text --write /dev/fd/3 3>> log',
    'ln -s /dev/fd/3 link.md; layout reflow --write link.md 3<> log',
    'cat log | layout reflow --write /dev/stdin',
  ])('is not rewritten in place: %s', (script) => {
    const log = 'one\n   two\nthree\nfour\n';
    expect(runScript(script, { log })).toEqual({
      status: 1,
      stderr: expect.stringContaining('--write cannot replace'),
      log,
    });
  });
});
