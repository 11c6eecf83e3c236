import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';

/** Small files of our own in the formats of Unicode's. */
const FILES = {
  'LineBreakTest.txt': '# a comment\n× 0078 × 0020 ÷ 1F642 ÷\t# more\n',
  'GraphemeBreakTest.txt': '÷ 0078 × 0301 ÷ 0079 ÷\n',
  'emoji-test.txt': '1F642 ; fully-qualified # 🙂\n2764 ; unqualified\n',
  'BidiTest.txt': '@Levels:\t1 2\n@Reorder:\t1 0\nR EN; 7\n',
  'BidiCharacterTest.txt': '05E9 00AD 0078;2;1;1 x 2;2 0\n',
};

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'layout-conformance-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function conformance(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, ['dist/main.js', ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

async function withServer(files, use) {
  const server = createServer((request, response) => {
    const content = files[basename(request.url)];
    response.writeHead(content === undefined ? 404 : 200).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(['--url', `http://127.0.0.1:${server.address().port}`, '--cache', folder]);
  } finally {
    server.close();
  }
}

test('downloads each file once', async () => {
  const first = await withServer(FILES, (args) => conformance(...args));
  expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining('7 passed, 0 failed') });
  const second = await withServer({}, (args) => conformance(...args));
  expect(second).toEqual({ ...first, stderr: '' });
});

test('says which download failed', async () => {
  const { status, stderr } = await withServer({}, (args) => conformance(...args));
  expect(status).toBe(1);
  expect(stderr).toMatch(/cannot download .*LineBreakTest.txt \(HTTP 404\)/);
});

test.each([
  ['LineBreakTest.txt', '× 0078 ÷ 0079 ÷\n', 'fails at line 1'],
  ['emoji-test.txt', '0078 ; fully-qualified\n', 'fails at line 1'],
  ['BidiCharacterTest.txt', '05E9 0078;2;1;1 2;0 1\n', 'fails at line 1'],
  ['BidiTest.txt', '# nothing\n', 'has no cases'],
])('fails on a wrong %s in a folder', async (wrongName, wrong, message) => {
  for (const [name, content] of Object.entries({ ...FILES, [wrongName]: wrong })) {
    writeFileSync(join(folder, `${name}.gz`), gzipSync(content));
  }
  const { status, stdout, stderr } = await conformance(folder);
  expect(status).toBe(1);
  expect(stdout + stderr).toContain(message);
});
