import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { normalizeDocument } from '@layout/normalize';
import { describe, expect, test } from 'vitest';
import { readFolder, readOutput } from './read-output.js';
import { runLayout, scratchFolder } from './run-layout.js';

const PNG = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
const jsonLines = (...objects) => objects.map((object) => `${JSON.stringify(object)}\n`).join('');

/** Runs `layout normalize ARGS --out out` among `files`, and returns the output folder. */
function normalizeInto(files, ...args) {
  const cwd = scratchFolder(files);
  expect(runLayout(['normalize', ...args, '--out', 'out'], { cwd })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/^layout: wrote \d+ documents? to out: .*\n$/),
  });
  return join(cwd, 'out');
}

describe('without --out', () => {
  test('prints canonical text, and adds nothing', () => {
    expect(runLayout(['normalize'], { input: '\ufeff a\t\tb\r\n\rc\xa0' })).toEqual({
      status: 0,
      stdout: ' a b\n\nc ',
      stderr: '',
    });
  });

  test('starts each document on a new line', () => {
    const cwd = scratchFolder({ z: 'z  1', 'docs/b': '', 'docs/c': 'c\n', 'docs/a': 'a' });
    expect(runLayout(['normalize', 'z', 'docs'], { cwd }).stdout).toBe('z 1\na\nc\n');
    const input = jsonLines({ id: 1, text: 'a  b' }, { id: 2, text: '' }, { id: 3, text: 'c\n' });
    expect(runLayout(['normalize', '--jsonl'], { input }).stdout).toBe('a b\n\nc\n');
  });

  test('--diff shows each change, and obeys no control', () => {
    const input = `clean\n😀 a\t\xa0b \x1bc\n${'x'.repeat(30)}${' '.repeat(30)}y`;
    expect(runLayout(['normalize', '--diff'], { input }).stdout).toBe(
      'standard input:2:4: 😀 a[→<U+00A0>]b <U+001B>c\n' +
        `standard input:3:31: …${'x'.repeat(20)}[${'·'.repeat(20)}… 30 in all]y\n`,
    );
  });

  test('--skip-invalid prints nothing of an invalid file', () => {
    const cwd = scratchFolder({ a: 'text\nthen \0', b: 'b  b\n' });
    expect(runLayout(['normalize', '.', '--skip-invalid'], { cwd })).toEqual({
      status: 0,
      stdout: 'b b\n',
      stderr: expect.stringContaining('skipped ./a: line 2: binary'),
    });
  });
});

describe('files and folders', () => {
  test('IDs are relative paths in code point order, without hidden files', () => {
    const names = ['😀', '\uff21', 'a/b', 'a.b', 'B', '.hidden', '.git/config'];
    const files = Object.fromEntries(names.map((name) => [`docs/${name}`, '']));
    const { records } = readOutput(normalizeInto({ ...files, 'x/.c': '' }, 'docs/', 'x/.c'));
    expect(records.map(({ documentId }) => documentId)).toEqual([
      '.c',
      'B',
      'a.b',
      'a/b',
      '\uff21',
      '😀',
    ]);
  });

  test.each(['codepoint', 'utf16', 'utf8'])("a long record is the library's, in %s", (offsets) => {
    const text = 'é😀 \t語\n'.repeat(40_000);
    const source = `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const out = normalizeInto({ a: source }, 'a', '--corpus', 'c', '--offsets', offsets);
    const { records, analysis } = readOutput(out);
    expect(analysis).toEqual([{ corpusId: 'c', documentId: 'a', analysisText: text }]);
    expect(records).toEqual([
      {
        ...normalizeDocument({ corpusId: 'c', documentId: 'a', text }, { offsets }),
        offsetUnit: offsets,
        source: {
          sha256: createHash('sha256').update(source).digest('hex'),
          encoding: 'utf-8',
          byteOrderMark: true,
          lineEnds: { lf: 0, crlf: 40_000, cr: 0 },
        },
      },
    ]);
  });

  test('the bytes depend on neither the place nor the order of the inputs', () => {
    const files = { 'a/1': 'x  y', 'b/2': 'z', 'b/3': PNG };
    const elsewhere = scratchFolder(files);
    expect(readFolder(normalizeInto(files, 'a', 'b', '--skip-invalid'))).toEqual(
      readFolder(normalizeInto({}, join(elsewhere, 'b'), join(elsewhere, 'a'), '--skip-invalid')),
    );
  });

  test('--follow-links follows links, unless they are broken or go round', () => {
    const folder = scratchFolder({ 'docs/a': '', 'more/b': '' });
    symlinkSync('../more', join(folder, 'docs/linked'));
    symlinkSync('gone', join(folder, 'docs/broken'));
    symlinkSync('.', join(folder, 'docs/loop'));
    const { records, manifest } = readOutput(
      normalizeInto({}, join(folder, 'docs'), '--skip-invalid', '--follow-links'),
    );
    expect(records.map(({ documentId }) => documentId)).toEqual(['a', 'linked/b']);
    expect(manifest.skipped).toMatchObject([
      { file: 'broken', line: null, code: 'not-a-file' },
      { file: 'loop', line: null, code: 'not-a-file' },
    ]);
  });
});

describe('a link that leads out of the folder', () => {
  const OUTSIDE = ['file', 'folder', 'indirect', 'sub/up'];

  function linkedFolder() {
    const [open, secret] = ['open', 'SECRET'].map((text) => jsonLines({ text }));
    const cwd = scratchFolder({ 'in/sub/a': open, 'in-private/b': secret });
    const links = {
      'in/file': '../in-private/b',
      'in/folder': join(cwd, 'in-private'),
      'in/indirect': 'folder/b',
      'in/sub/up': '../..',
      'in/back': '../in/sub/a',
      alias: 'in',
    };
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(cwd, path));
    return cwd;
  }

  test.each([['in'], ['alias/'], ['in', '--skip-invalid'], ['in', '--jsonl', '--number-rows']])(
    'is skipped and named: %s %s',
    (...args) => {
      const { status, stdout, stderr } = runLayout(['normalize', ...args], { cwd: linkedFolder() });
      expect([status, stdout.match(/open|SECRET/g)]).toEqual([0, ['open', 'open']]);
      expect(stderr.match(/(?<=skipped \w+\/).*(?=: a link that leads out)/g)).toEqual(OUTSIDE);
    },
  );

  test('is listed in the manifest', () => {
    const cwd = linkedFolder();
    expect(runLayout(['normalize', 'in', '--out', 'out'], { cwd }).status).toBe(0);
    const { records, manifest } = readOutput(join(cwd, 'out'));
    expect(records.map(({ documentId }) => documentId)).toEqual(['back', 'sub/a']);
    expect(manifest.skipped).toMatchObject(OUTSIDE.map((file) => ({ file, code: 'outside-link' })));
  });

  test('is read if it is an argument itself', () => {
    expect(runLayout(['normalize', 'in/file'], { cwd: linkedFolder() }).stdout).toContain('SECRET');
  });
});

describe('JSON Lines', () => {
  test('IDs and other fields keep every digit', () => {
    const line = '{"n": 1.50, "key":90071992547409931234, "body":"a  b", "changed":{"id":[1e999]}}';
    const out = normalizeInto(
      { a: line },
      'a',
      '--jsonl',
      '--id-field',
      'key',
      '--text-field',
      'body',
    );
    const records = readFolder(out)['records.jsonl'];
    expect(records).toContain('"documentId":"90071992547409931234"');
    expect(records).toContain('"fields":{"n": 1.50,"changed":{"id":[1e999]}}');
  });

  test.each([
    ['codepoint', [5, 14], [2, 9]],
    ['utf16', [6, 15], [3, 10]],
    ['utf8', [11, 21], [5, 13]],
  ])('spans count in the text as given, in %s', (unit, [start, end], mapped) => {
    const document = {
      id: 1,
      text: '\ufeff😀\xa0\t Zoë\r\nL  x\r',
      tags: [{ label: 'P', start, end }, [start, end, 'P']],
    };
    const out = normalizeInto(
      { a: jsonLines(document) },
      'a',
      '--jsonl',
      '--spans-field',
      'tags',
      '--offsets',
      unit,
    );
    expect(readOutput(out).records).toMatchObject([
      {
        canonicalText: '😀 Zoë\nL x\n',
        source: { byteOrderMark: true, lineEnds: { lf: 0, crlf: 1, cr: 1 } },
        spans: [{ label: 'P', start: mapped[0], end: mapped[1] }, [...mapped, 'P']],
      },
    ]);
  });

  test('the outputs of shards join to the output of the whole', () => {
    const documents = Array.from({ length: 5000 }, (_, id) => ({ id, text: `a  ${id}` }));
    const shards = [jsonLines(...documents.slice(0, 1234)), jsonLines(...documents.slice(1234))];
    const [whole, first, second] = [
      shards.map((shard) => `\ufeff${shard}\n`).join(''),
      ...shards,
    ].map((text) => readFolder(normalizeInto({ part: text }, 'part', '--jsonl')));
    for (const file of ['records.jsonl', 'analysis.jsonl']) {
      expect(first[file] + second[file]).toBe(whole[file]);
    }
  });
});

describe('--steps', () => {
  test('prints the cleaned text, across the blocks of a long file', () => {
    const input = ` ${'ﬁ-\r\nn  '.repeat(20_000)}`;
    const steps = ['--steps', 'nfkc,dehyphenate', '--steps', 'whitespace,trim'];
    expect(runLayout(['normalize', ...steps], { input }).stdout).toBe('fin '.repeat(20_000).trim());
  });

  test('--diff shows what each part became', () => {
    const args = ['normalize', '--diff', '--steps', 'nfkc,invisible,dehyphenate'];
    expect(runLayout(args, { input: 'one\n😀 ex-\namp\u200ble\u0301 ﬁ' }).stdout).toBe(
      'standard input:2:5: 😀 ex[-<U+000A>]{}amp\u200ble\u0301 ﬁ\n' +
        'standard input:3:4: amp[<U+200B>]{}le\u0301 ﬁ\n' +
        'standard input:3:6: amp\u200bl[e<U+0301>]{é} ﬁ\n' +
        'standard input:3:9: amp\u200ble\u0301 [ﬁ]{fi}\n',
    );
  });
});

describe('gzip', () => {
  const lines = jsonLines(...Array.from({ length: 9000 }, (_, id) => ({ id, text: `é  ${id}` })));
  const packed = gzipSync(lines);

  test("gives the plain file's result, from a pipe or in several members too", () => {
    const members = Buffer.concat([gzipSync(lines.slice(0, 99)), gzipSync(lines.slice(99))]);
    const plain = readFolder(normalizeInto({ a: lines }, 'a', '--jsonl'));
    expect(readFolder(normalizeInto({ 'a.gz': members }, 'a.gz', '--jsonl'))).toEqual(plain);
    expect(runLayout(['normalize'], { input: packed }).stdout).toBe(lines.replaceAll('  ', ' '));
  });

  // A file is read in chunks of 32,768 bytes.
  test.each([1, 512, 65_535 - packed.length, 65_536 - packed.length, 200_000])(
    'is read past %i bytes of padding',
    (length) => {
      const padding = Buffer.alloc(length);
      const input = Buffer.concat([packed, padding, gzipSync('b\n'), padding, packed, padding]);
      const stdout = `${lines}b\n${lines}`.replaceAll('  ', ' ');
      const cwd = scratchFolder({ input });
      expect(runLayout(['normalize', 'input'], { cwd })).toEqual({ status: 0, stdout, stderr: '' });
      expect(runLayout(['normalize'], { input }).stdout).toBe(stdout);
    },
  );

  test('is refused if anything else follows its padding', () => {
    const input = Buffer.concat([packed, Buffer.alloc(9), Buffer.from('more text')]);
    expect(runLayout(['normalize'], { input })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('damaged gzip data'),
    });
  });

  test('is hashed as it is on disk', () => {
    const padded = Buffer.concat([packed, Buffer.alloc(2e6)]);
    const [{ source }] = readOutput(normalizeInto({ padded }, 'padded')).records;
    expect(source.sha256).toBe(createHash('sha256').update(padded).digest('hex'));
  });

  test('that is cut short stops the run, or is listed', () => {
    const files = { 'a.gz': packed.subarray(0, -2000) };
    expect(runLayout(['normalize', 'a.gz'], { cwd: scratchFolder(files) })).toMatchObject({
      status: 1,
      stderr: 'layout: a.gz: damaged gzip data: unexpected end of file\n',
    });
    const { manifest } = readOutput(normalizeInto(files, 'a.gz', '--jsonl', '--skip-invalid'));
    expect(manifest.skipped).toMatchObject([{ file: 'a.gz', line: null, code: 'undecodable' }]);
  });
});

test('the flags for fields reach the library', () => {
  const a = jsonLines({ data: { text: 'a  b' }, x: [[3, 4]], y: [[0, 4]] });
  const flags = '--jsonl --number-rows --text-field data.text --spans-field x --spans-field y';
  expect(readOutput(normalizeInto({ a }, 'a', ...flags.split(' '))).records).toMatchObject([
    { documentId: 'a:1', spans: [[0, 3]], spansByField: { x: [[2, 3]], y: [[0, 3]] } },
  ]);
});

describe('invalid input', () => {
  const JSONL = ['--jsonl', '--spans-field', 's', '--offsets', 'utf8'];
  const BAD_LINES = [
    ['{"id":2,"text":"\xff","s":[]}', 'undecodable', 'invalid UTF-8'],
    ['\0', 'binary', 'binary data'],
    ['{"id":2', 'bad-json', 'invalid JSON: the object does not end'],
    ['{"id":2},', 'bad-json', 'a trailing comma'],
    ['{"id":2,"score": NaN}', 'bad-json', 'NaN and Infinity'],
    ['[', 'bad-json', 'an array starts here'],
    ['// note', 'bad-json', 'comments'],
    ['{id:2}', 'bad-json', 'a syntax error'],
    ['[2]', 'bad-json', 'not a JSON object'],
    ['{"text":"","s":[]}', 'missing-field', 'the field "id" is missing'],
    ['{"id":2,"s":[]}', 'missing-field', 'the field "text" is missing'],
    ['{"id":2,"text":"","s":{}}', 'bad-field', '"s" must be an array'],
    ['{"id":null,"text":"","s":[]}', 'bad-field', '"id" must be a string or a number'],
    ['{"id":2,"text":7,"s":[]}', 'bad-field', '"text" must be a string'],
    ['{"id":2,"text":"a","t\\u0065xt":"b","s":[]}', 'bad-field', '"text" is given twice'],
    ['{"id":"1","text":"","s":[]}', 'repeated-id', 'repeated ID "1"'],
    ['{"id":2,"text":"ab","s":[[0,1],[1,3]]}', 'bad-span', 'span 2 (1 to 3) is out of range'],
    ['{"id":2,"text":"ab","s":[[2,1]]}', 'bad-span', 'ends before it starts'],
    ['{"id":2,"text":"\\u00e9","s":[[0,1]]}', 'bad-span', 'cuts a code point'],
    ['{"id":2,"text":"ab","s":[null]}', 'bad-span', 'span 1 must be'],
  ];
  const between = (...lines) =>
    Buffer.from(
      ['{"id":1,"text":"","s":[]}', ...lines, '{"id":2,"text":"","s":[]}'].join('\n'),
      'latin1',
    );

  function expectRefusal(files, args, start, cause) {
    const cwd = scratchFolder(files);
    const { status, stderr } = runLayout(['normalize', ...args, '--out', 'out'], { cwd });
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^layout: ${start}.*\n$`));
    expect(stderr).toContain(cause);
    expect(Object.keys(readFolder(cwd))).toEqual(Object.keys(files));
  }

  const ONE_OF_EACH_CODE = [...new Map(BAD_LINES.map((row) => [row[1], row])).values()];

  test.each(ONE_OF_EACH_CODE)('%j stops the run', (line, _, cause) => {
    expectRefusal({ data: between(line) }, ['data', ...JSONL], 'data: line 2', cause);
  });

  test('a file that is binary, undecodable, repeated or absent stops the run', () => {
    expectRefusal({ a: PNG }, ['a'], 'a: line 3', 'binary data');
    expectRefusal({ a: Buffer.from('a\nb\xe9\n', 'latin1') }, ['a'], 'a: line 2', '--encoding');
    expectRefusal({ a: '' }, ['a', 'a'], 'a:', 'repeated ID "a"');
    expectRefusal({}, ['a'], 'a:', 'no such file');
  });

  test('--skip-invalid lists each bad line, and keeps the good ones', () => {
    const data = between(...BAD_LINES.map(([line]) => line));
    const { records, manifest } = readOutput(
      normalizeInto({ data }, 'data', ...JSONL, '--skip-invalid'),
    );
    expect(records.map(({ documentId }) => documentId)).toEqual(['1', '2']);
    expect(manifest.totals).toMatchObject({ documents: 2, skipped: BAD_LINES.length });
    expect(manifest.skipped).toEqual(
      BAD_LINES.map(([, code, cause], index) => ({
        file: 'data',
        line: index + 2,
        code,
        reason: expect.stringContaining(cause),
      })),
    );
  });

  test.each([
    [['--text-field', 'body'], '--text-field needs --jsonl'],
    [['--jsonl', '--spans-field', 's'], '--spans-field needs --out'],
    [['--diff', '--out', 'out'], 'cannot be used with'],
    [['--print', 'jsonl'], '--print jsonl needs --jsonl'],
    [['--diff', '--print', 'text'], 'cannot be used with'],
    [['--out', ''], '--out is empty'],
    [['--number-rows'], '--number-rows needs --jsonl'],
    [['--steps', 'nfc,lower'], 'The steps are whitespace, trim'],
    [['--steps', ''], 'The steps are'],
    [['--offsets', 'bytes'], 'codepoint, utf16, utf8'],
  ])('%j is bad usage', (args, cause) => {
    expect(runLayout(['normalize', ...args], { cwd: scratchFolder() })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});
