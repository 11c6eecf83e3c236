import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { readFolder, readOutput } from './read-output.js';
import { BIN, runLayout, scratchFolder } from './run-layout.js';

const FORCE = ['--out', 'out', '--force'];
const LINES = Array.from({ length: 9000 }, (_, id) => `{"id":${id},"text":"a  b"}\n`).join('');

const listAll = (folder) => readdirSync(folder, { recursive: true }).sort();

/** A folder with `docs/a.txt`, and its output in `out`. */
function withEarlierOutput() {
  const cwd = scratchFolder({ 'docs/a.txt': 'a  b' });
  expect(runLayout(['normalize', 'docs', '--out', 'out'], { cwd }).status).toBe(0);
  return { cwd, out: join(cwd, 'out'), earlier: readFolder(join(cwd, 'out')) };
}

test('records keep their order when the reader has to wait for the writer', () => {
  const cwd = scratchFolder({});
  const ids = Array.from({ length: 3000 }, (_, index) => String(index));
  const input = ids.map((id) =>
    JSON.stringify({ id, text: `${id}\t`.repeat(20).padEnd(999, 'a') }),
  );
  runLayout(['normalize', '--jsonl', ...FORCE], { cwd, input: input.join('\n') });
  const { records, manifest } = readOutput(join(cwd, 'out'));
  expect(records.map(({ canonicalText }) => canonicalText.split(' ')[0])).toEqual(ids);
  expect(manifest.totals).toMatchObject({ documents: 3000, changedRuns: 60_000 });
});

describe('an output folder', () => {
  test.each([
    ['docs', 'docs', 'is the input'],
    ['docs', 'missing/../docs/', 'is the input'],
    ['docs/a.txt', 'docs/a.txt', 'is the input'],
    ['docs', 'docs/new/out', 'lies inside the input'],
    ['.', '.hidden', 'lies inside the input'],
    ['docs/a.txt', 'docs', 'holds the input'],
    ['docs', '.', 'holds the input'],
    ['docs', 'to-docs', 'is the input'],
    ['docs', 'to-docs/out', 'lies inside the input'],
    ['to-docs', 'docs/out', 'lies inside the input'],
    ['to-docs/a.txt', 'docs', 'holds the input'],
    ['links', 'other/out', 'lies inside the input links/to-other'],
  ])('that overlaps an input is refused: %s --out %s', (input, out, relation) => {
    const cwd = scratchFolder({ 'docs/a.txt': 'a  b', 'other/b.txt': '', 'links/c.txt': '' });
    symlinkSync('docs', join(cwd, 'to-docs'));
    symlinkSync('../other', join(cwd, 'links/to-other'));
    const before = listAll(cwd);
    const args = ['normalize', input, '--out', out, '--force', '--follow-links'];
    expect(runLayout(args, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(relation),
    });
    expect(listAll(cwd)).toEqual(before);
    expect(readFolder(join(cwd, 'docs'))).toEqual({ 'a.txt': 'a  b' });
  });

  test('that holds the file on standard input is refused', () => {
    const { cwd, out, earlier } = withEarlierOutput();
    const file = openSync(join(out, 'analysis.jsonl'));
    const { stderr } = runLayout(['normalize', ...FORCE], { cwd, stdio: [file, 'pipe', 'pipe'] });
    closeSync(file);
    expect(stderr).toContain('holds standard input');
    expect(readFolder(out)).toEqual(earlier);
  });

  test('may be empty, or new with new parents, or have a name that starts like an input', () => {
    const cwd = scratchFolder({ 'docs/a.txt': '' });
    mkdirSync(join(cwd, 'empty'));
    for (const out of ['empty', 'new/deep/out/', 'docs-out']) {
      expect(runLayout(['normalize', 'docs', '--out', out], { cwd }).status).toBe(0);
      expect(readOutput(join(cwd, out)).records).toHaveLength(1);
    }
  });

  test('is replaced only with --force, and keeps its permissions', () => {
    const { cwd, out, earlier } = withEarlierOutput();
    chmodSync(out, 0o700);
    expect(runLayout(['normalize', '--out', 'out'], { cwd }).stderr).toContain('add --force');
    expect(readFolder(out)).toEqual(earlier);
    expect(runLayout(['normalize', ...FORCE], { cwd, input: 'new' }).status).toBe(0);
    expect(readOutput(out).records).toMatchObject([{ documentId: '-', canonicalText: 'new' }]);
    expect(statSync(out).mode & 0o777).toBe(0o700);
    expect(readdirSync(cwd)).toEqual(['docs', 'out']);
  });

  test('is replaced though a file manager has looked at it', () => {
    const { cwd, out, earlier } = withEarlierOutput();
    for (const name of ['.DS_Store', '._records.jsonl', 'Thumbs.db'])
      writeFileSync(join(out, name), '');
    expect(runLayout(['normalize', 'docs', ...FORCE], { cwd }).status).toBe(0);
    expect(readFolder(out)).toEqual(earlier);
    expect(readdirSync(cwd)).toEqual(['docs', 'out']);
    const seenEmpty = scratchFolder({ 'out/.DS_Store': '' });
    expect(runLayout(['normalize', '--out', 'out'], { cwd: seenEmpty }).status).toBe(0);
  });

  test("is written where one thread cannot use another's descriptors, as under Deno", () => {
    const { cwd, out, earlier } = withEarlierOutput();
    // This runs in the main thread only.
    const uselessDescriptor = `data:text/javascript,
      import fs from 'node:fs';
      const open = fs.openSync;
      fs.openSync = (path, ...rest) => {
        const file = open(path, ...rest);
        if (String(path).endsWith('records.jsonl')) return open(path, 'r');
        return file;
      };`;
    const command = ['--import', uselessDescriptor, BIN, 'normalize', 'docs', ...FORCE];
    expect(spawnSync(process.execPath, command, { cwd }).status).toBe(0);
    expect(readFolder(out)).toEqual(earlier);
  });

  test.each([
    ['a file', { out: 'mine' }],
    ["someone's folder", { 'out/thesis.txt': 'mine' }],
    [
      "another tool's output",
      { 'out/manifest.json': '{"formatVersion":1}', 'out/records.jsonl': '' },
    ],
  ])('that is %s is not replaced, even with --force', (_, files) => {
    const cwd = scratchFolder(files);
    const before = listAll(cwd);
    expect(runLayout(['normalize', ...FORCE], { cwd }).status).toBe(1);
    expect(listAll(cwd)).toEqual(before);
  });
});

describe('an earlier output stays as it was', () => {
  /** Starts a run that writes some records and then waits for more input. */
  async function startRun(cwd) {
    const child = spawn(process.execPath, [BIN, 'normalize', '--jsonl', ...FORCE], { cwd });
    child.stdin.on('error', () => {});
    child.stdin.write(LINES);
    const hasWritten = (path) => /^\..*records/.test(path) && statSync(join(cwd, path)).size > 0;
    while (child.exitCode === null && !listAll(cwd).some(hasWritten)) await setTimeout(20);
    return child;
  }

  function expectNextRunToTidy({ cwd, out, earlier }) {
    // This saves waiting for the dead run's lock to grow stale.
    utimesSync(join(cwd, '.out.layout-lock'), 0, 0);
    expect(runLayout(['normalize', '--out', 'out'], { cwd }).stderr).toContain('add --force');
    expect(readdirSync(cwd)).toEqual(['docs', 'out']);
    expect(readFolder(out)).toEqual(earlier);
  }

  test('after SIGKILL, and the next run clears what is left', async () => {
    const folders = withEarlierOutput();
    const child = await startRun(folders.cwd);
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(readFolder(folders.out)).toEqual(folders.earlier);
    expectNextRunToTidy(folders);
  });

  test.each(['SIGINT', 'SIGTERM'])('after %s, which leaves nothing behind', async (signal) => {
    const { cwd, out, earlier } = withEarlierOutput();
    const child = await startRun(cwd);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(readdirSync(cwd)).toEqual(['docs', 'out']);
    expect(readFolder(out)).toEqual(earlier);
  });

  test('after a kill between the two renames, once the next run has put it back', () => {
    const folders = withEarlierOutput();
    const dieAfterRename = `data:text/javascript,
      import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
      const rename = fs.renameSync;
      fs.renameSync = (...paths) => { rename(...paths); process.kill(process.pid, 'SIGKILL'); };
      syncBuiltinESMExports();`;
    spawnSync(process.execPath, ['--import', dieAfterRename, BIN, 'normalize', ...FORCE], {
      cwd: folders.cwd,
    });
    expect(existsSync(folders.out)).toBe(false);
    expectNextRunToTidy(folders);
  });

  test.each([
    ['any file', LINES],
    ['the records alone', JSON.stringify({ id: 1, text: 'a\t'.repeat(2000) })],
    ['the records, in mid-run', `${JSON.stringify({ id: '', text: 'a\t'.repeat(2e4) })}\n${LINES}`],
  ])('when no more can be written to %s', (_, input) => {
    const { cwd, out, earlier } = withEarlierOutput();
    const command = [process.execPath, BIN, 'normalize', '--jsonl', ...FORCE];
    const { status, stderr } = spawnSync(
      'sh',
      ['-c', 'ulimit -f 64; exec "$@"', 'sh', ...command],
      { cwd, input },
    );
    expect([status, String(stderr)]).toEqual([1, 'layout: out: file too large\n']);
    expect(readdirSync(cwd)).toEqual(['docs', 'out']);
    expect(readFolder(out)).toEqual(earlier);
  });

  test('when the input turns out to be invalid', () => {
    const { cwd, out, earlier } = withEarlierOutput();
    expect(
      runLayout(['normalize', '--jsonl', ...FORCE], { cwd, input: `${LINES}{"id":0,"text":""}` })
        .stderr,
    ).toContain('line 9001: repeated ID "0"');
    expect(readFolder(out)).toEqual(earlier);
  });

  test('when a second run comes, which leaves the live one alone', async () => {
    const { cwd, out, earlier } = withEarlierOutput();
    const child = await startRun(cwd);
    expect(runLayout(['normalize', ...FORCE], { cwd })).toMatchObject({
      status: 1,
      stderr: 'layout: out: another run is writing it\n',
    });
    expect(readFolder(out)).toEqual(earlier);
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(readOutput(out).records).toHaveLength(9000);
    expect(readdirSync(cwd)).toEqual(['docs', 'out']);
  });

  test('when it is read-only, and nothing is left to block its name', () => {
    const { cwd, out, earlier } = withEarlierOutput();
    chmodSync(cwd, 0o777);
    chmodSync(out, 0o555);
    // Permissions do not bind root, which gives itself up once the command's files are loaded.
    const asNobody = `data:text/javascript,
      import fs from 'node:fs';
      const mkdir = fs.mkdir;
      fs.mkdir = (...args) => { if (process.getuid() === 0) process.setuid(65534); mkdir(...args); };`;
    const command = ['--import', asNobody, BIN, 'normalize', ...FORCE];
    const { status, stderr } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
    chmodSync(out, 0o755);
    expect([status, stderr]).toEqual([1, expect.stringContaining('out: is read-only')]);
    expect(readdirSync(cwd)).toEqual(['docs', 'out']);
    expect(readFolder(out)).toEqual(earlier);
  });

  test('when someone adds a file to it during the run', async () => {
    const { cwd, out, earlier } = withEarlierOutput();
    const child = await startRun(cwd);
    writeFileSync(join(out, 'notes.txt'), 'mine');
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([1, null]);
    expect(readFolder(out)).toEqual({ ...earlier, 'notes.txt': 'mine' });
  });
});
