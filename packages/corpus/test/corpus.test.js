import {
  appendFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
// The built package, since its second thread runs a file of its own.
import { readCorpus, readDocuments, traceJsonLines, traceSpans, writeCorpus } from '@layout/corpus';
import { describe, expect, onTestFinished, test } from 'vitest';

const lines = (...objects) => [{ jsonLines: objects.map((it) => JSON.stringify(it)).join('\r\n') }];

function newFolder() {
  const parent = mkdtempSync(join(tmpdir(), 'layout-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  return join(parent, 'out');
}

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

async function roundTrip(inputs, options) {
  const folder = newFolder();
  await writeCorpus(inputs, folder, options);
  const { manifest, records } = await readCorpus(folder);
  return { folder, manifest, records: await all(records()) };
}

test('documents become format 1, and with steps format 2', async () => {
  const document = { documentId: 'a', text: 'ﬁn  \r\nb\n', spans: [[6, 7]], fields: { n: 1 } };
  const plain = await roundTrip([document]);
  expect(plain.manifest).toMatchObject({ formatVersion: 1, totals: { documents: 1 } });
  expect(plain.records).toMatchObject([
    { canonicalText: 'ﬁn \nb\n', spans: [[4, 5]], fields: { n: 1 } },
  ]);
  expect(plain.records[0]).not.toHaveProperty('steps');

  const { manifest, records } = await roundTrip([document], {
    steps: ['nfkc', { pattern: /N/i, replacement: '$&e' }],
  });
  const steps = ['nfkc', { pattern: 'N', flags: 'i', replacement: '$&e' }];
  expect(manifest).toMatchObject({ formatVersion: 2, steps, totals: { removedCodePoints: -2 } });
  expect(records).toMatchObject([{ steps, canonicalText: 'fine  \nb\n', spans: [[7, 8]] }]);
  expect(traceSpans(records[0], records[0].spans)).toEqual(document.spans);
});

describe('JSON Lines', () => {
  test('a path finds a nested field, unless a key is spelled just so', async () => {
    const { records } = await roundTrip(
      lines(
        { meta: { id: 1 }, data: { text: 'a  b', lang: 'en' }, all: [{ tags: [[3, 4]], by: 'x' }] },
        { 'meta.id': 2, 'data.text': 'flat', data: { text: 'nested' } },
      ),
      { idField: 'meta.id', textField: 'data.text', spansFields: ['all.0.tags'] },
    );
    expect(records).toMatchObject([
      { documentId: '1', canonicalText: 'a b', spans: [[2, 3]] },
      { documentId: '2', canonicalText: 'flat', spans: [] },
    ]);
    expect(records.map(({ fields }) => fields)).toEqual([
      { meta: {}, data: { lang: 'en' }, all: [{ by: 'x' }] },
      { data: { text: 'nested' } },
    ]);
  });

  test('several fields of spans are each mapped, and `spans` is the last', async () => {
    const [a, b] = [[{ start_offset: 3, end_offset: 4, label: 'B' }], [[0, 4]]];
    const { records } = await roundTrip(lines({ id: 1, text: 'a  b', a, b, c: null }), {
      spansFields: ['a', 'c', 'b'],
    });
    const [{ spans, spansByField, fields }] = records;
    expect(spansByField).toEqual({
      a: [{ start_offset: 2, end_offset: 3, label: 'B' }],
      c: [],
      b: spans,
    });
    expect([spans, fields]).toEqual([[[0, 3]], { a, c: null }]);
  });

  test('a field of spans that no document has fails the run, and leaves nothing', async () => {
    const folder = newFolder();
    const options = { spansFields: ['spans', 'tags'], skipInvalid: true };
    await expect(
      writeCorpus(lines({ id: 1, text: '', tags: [] }), folder, options),
    ).rejects.toThrow('no document has the field "spans"');
    expect(readdirSync(dirname(folder))).toEqual([]);
  });

  test('rows with no ID are numbered by their place', async () => {
    const jsonLines = '{"text":""}\n\n{"id":1,"text":""}\n{"id":null,"text":""}';
    const documents = await all(readDocuments([{ jsonLines, file: 'a' }], { numberRows: true }));
    expect(documents.map(({ documentId }) => documentId)).toEqual(['a:1', '1', 'a:4']);
  });

  test('a key that is given twice on the way to a field is refused', async () => {
    const jsonLines = '{"id":1,"a":{"b":"x"},"a":{}}';
    await expect(all(readDocuments([{ jsonLines }], { textField: 'a.b' }))).rejects.toMatchObject({
      code: 'INVALID_DOCUMENT',
      message: 'line 1: the field "a.b" is given twice',
    });
  });
});

test('a document that steps make too long is named, or left out', async () => {
  const documents = [{ documentId: 'long', text: '\ufdfa'.repeat(1_900_000) }];
  await expect(roundTrip(documents, { steps: ['nfkc'] })).rejects.toThrow('document "long"');
  const { manifest } = await roundTrip(documents, { steps: ['nfkc'], skipInvalid: true });
  expect(manifest.skipped).toMatchObject([{ code: 'too-long' }]);
});

describe('reading', () => {
  const TWO = [
    { documentId: 'a', text: 'a\t\tb' },
    { documentId: '\u2028"', text: '  c' },
  ];

  test('a record that is too long to parse at once is whole', async () => {
    const { records } = await roundTrip([{ documentId: 'a', text: 'a\t'.repeat(120_000) }]);
    const starts = records[0].changes.map(({ analysis }) => analysis.start);
    expect(starts).toEqual(Array.from({ length: 120_000 }, (_, index) => 2 * index + 1));
  });

  test('an integer that a number would round is a bigint', async () => {
    const fields =
      '"big":1234567890123456789,"list":[ -9007199254740992,9007199254740991,1e30,0.12345678901234567890],' +
      '"quoted":"\\\\\\":1234567890123456789\\\\"';
    const jsonLines = `{"id":1,"text":"a  b","s":[[3,4,9007199254740993]],${fields}}`;
    const [record] = (await roundTrip([{ jsonLines }], { spansFields: ['s'] })).records;
    expect(record.fields).toEqual({
      big: 1234567890123456789n,
      list: [-9007199254740992n, 9007199254740991, 1e30, 0.12345678901234568],
      quoted: '\\":1234567890123456789\\',
    });
    expect(record.spans).toEqual([[2, 3, 9007199254740993n]]);
  });

  test('a bigint can be written and traced again', async () => {
    const fields = { id: -(2n ** 70n) };
    const document = {
      documentId: 'a',
      text: 'a  b',
      spans: [{ start: 3, end: 4, ...fields }],
      fields,
    };
    const [record] = (await roundTrip([document])).records;
    expect(record.fields).toEqual(fields);
    expect(traceSpans(record, record.spans)).toEqual(document.spans);
    expect(traceSpans(record, [[2, 3, 1n, 2 ** 60]])).toEqual([[3, 4, 1n, 2 ** 60]]);
  });

  test('lines are traced in any order', async () => {
    const { folder } = await roundTrip(TWO);
    const ask = (index, span) => ({ documentId: TWO[index].documentId, spans: [span] });
    const inputs = lines(ask(1, [1, 2]), ask(0, [2, 3]), ask(1, [0, 1]));
    expect((await all(traceJsonLines(inputs, folder))).map((line) => JSON.parse(line))).toEqual([
      ask(1, [2, 3]),
      ask(0, [3, 4]),
      ask(1, [0, 2]),
    ]);
  });

  test('joined shards open, but an ID that two of them have is not traced', async () => {
    const { folder } = await roundTrip(TWO);
    appendFileSync(join(folder, 'records.jsonl'), readFileSync(join(folder, 'records.jsonl')));
    expect(await all((await readCorpus(folder)).records())).toHaveLength(4);
    const traced = traceJsonLines(lines({ documentId: 'a', spans: [] }), folder);
    await expect(all(traced)).rejects.toThrow('several records have the ID "a"');
  });

  test.each([
    ['records.jsonl', (text) => text.slice(0, -9), 'line 2: not a record'],
    ['records.jsonl', (text) => text.slice(0, text.indexOf('\n')), "has 1 of the manifest's 2"],
    ['manifest.json', (text) => text.replace(': 1', ': 3'), 'format 3 needs a later release'],
    ['manifest.json', () => '{}', 'not a manifest'],
    ['manifest.json', () => '', 'invalid JSON'],
  ])('a damaged %s is refused: %#', async (name, damage, message) => {
    const { folder } = await roundTrip(TWO);
    writeFileSync(join(folder, name), damage(readFileSync(join(folder, name), 'utf8')));
    await expect(readCorpus(folder).then(({ records }) => all(records()))).rejects.toMatchObject({
      code: 'INVALID_CORPUS',
      message: expect.stringContaining(message),
    });
  });
});
