import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cleanJsonLines, readCorpus, traceJsonLines, writeCorpus } from '@layout/corpus';
import { describe, expect, onTestFinished, test } from 'vitest';

const inputsOf = (lines) => [
  { jsonLines: lines.map((it) => (typeof it === 'string' ? it : JSON.stringify(it))).join('\n') },
];

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

/** Gives the lines that `rewrite` makes, as written and as parsed, and its doubts. */
async function outcomeOf(rewrite) {
  const doubts = [];
  const lines = await all(rewrite((doubt) => doubts.push(doubt)));
  return { lines, objects: lines.map((line) => JSON.parse(line)), doubts };
}

const cleaned = (lines, options) =>
  outcomeOf((onDoubt) =>
    cleanJsonLines(inputsOf(lines), { spansFields: ['s'], onDoubt, ...options }),
  );

const traced = (lines, folder, options) =>
  outcomeOf((onDoubt) => traceJsonLines(inputsOf(lines), folder, { onDoubt, ...options }));

async function written(lines, options) {
  const parent = mkdtempSync(join(tmpdir(), 'layout-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const folder = join(parent, 'out');
  await writeCorpus(inputsOf(lines), folder, options);
  return { folder, records: await all((await readCorpus(folder)).records()) };
}

const TEXT = '😀  Ada\t\tKing\r\nx';
const CLEAN = '😀 Ada King\nx';
const GIVEN_NAME = [3, 12, 'Ada\t\tKing'];
const CLEAN_NAME = [2, 10, 'Ada King'];

/** Each makes a field from a span and its text. */
const FORMS = {
  pairs: (start, end) => [[start, end, 'PER']],
  objects: (start, end, text) => [{ text, start, end }],
  doccano: (start_offset, end_offset) => [{ start_offset, end_offset }],
  'Label Studio': (start, end, text) => [
    { type: 'choices', value: { choices: ['yes'] } },
    { type: 'labels', value: { start, end, text, labels: ['PER'] } },
    { type: 'textarea', value: { start, end, text: ['a  note'] } },
    { type: 'relation', from_id: 'a', to_id: 'b' },
  ],
  SQuAD: (answer_start, _, text) => [
    { answer_start, text },
    { answer_start: -1, text: 'yes' },
  ],
  'SQuAD in lists': (start, _, text) => ({ text: [text, 'no'], answer_start: [start, -1] }),
  'SQuAD with ends': (start, end, text) => ({
    text: [text],
    answer_start: [start],
    answer_end: [end],
  }),
  'one answer': (answer_start, _, text) => ({ answer_start, text }),
  'no answer': () => ({ text: [], answer_start: [] }),
};

test.each(Object.entries(FORMS))('%s go there and back', async (_, form) => {
  const given = { id: 1, text: TEXT, s: form(...GIVEN_NAME) };
  const there = await cleaned([given]);
  expect(there.lines).toEqual([JSON.stringify({ id: 1, text: CLEAN, s: form(...CLEAN_NAME) })]);
  const { folder } = await written([given], { spansFields: ['s'] });
  const back = await traced(there.lines, folder, {
    idField: 'id',
    textField: 'text',
    spansFields: ['s'],
  });
  expect(back.lines).toEqual([JSON.stringify(given)]);
  expect([...there.doubts, ...back.doubts]).toEqual([]);
});

describe('a cleaned line', () => {
  test('keeps all else as it was written', async () => {
    const line = (text, span) =>
      ` {"9": 1.50, "text" : "${text}", "1":\t12345678901234567890, "s": [ [0.0, 1], {${span}, "p": 1E3} ], "\\u00e9": "\\/  "} `;
    const { lines } = await cleaned([
      line('a  b', '"end": 4, "start": 3'),
      line('\\u0061\\/', '"start":1,"end":2'),
    ]);
    expect(lines).toEqual([
      line('a b', '"end": 3, "start": 2'),
      line('\\u0061\\/', '"start":1,"end":2'),
    ]);
  });

  test('stays ASCII if it was escaped to that', async () => {
    const { lines } = await cleaned(
      ['{"text":"\\u00e9  \\ud83d\\ude00"}', '{"text":"é  \\u00e9"}'],
      { spansFields: [] },
    );
    expect(lines).toEqual(['{"text":"\\u00e9 \\ud83d\\ude00"}', '{"text":"é é"}']);
  });

  test('needs an ID only if a field is named', async () => {
    const lines = [
      { text: '', s: null },
      { id: 1, text: '' },
      { id: 1, text: '' },
    ];
    expect((await cleaned(lines)).objects).toEqual(lines);
    await expect(cleaned(lines, { idField: 'id' })).rejects.toThrow('"id" is missing');
  });

  test.each([
    [[{ value: { start: '/p[1]', end: '/p[1]' } }], 'span 1 must be'],
    [[{ answer_start: 1 }], 'span 1 must be'],
    [[{ begin: 1, stop: 2 }], 'span 1 must be'],
    [{ text: ['a'], answer_start: [0, 1] }, 'a "text" for each "answer_start"'],
    [[{ answer_start: 9, text: 'a' }], 'span 1 (at 9) is out of range'],
  ])('is refused for the spans %j', async (s, message) => {
    await expect(cleaned([{ text: 'a  b', s }])).rejects.toThrow(message);
  });
});

describe('a path with *', () => {
  const spansFields = ['by.*.result'];
  const task = (start, text) => ({
    id: 1,
    text,
    by: [{ result: [[start, start + 1]] }, { cancelled: true }, { result: [[0, start]] }],
  });

  test('moves the spans of each item, once', async () => {
    const options = { spansFields: [...spansFields, 'by.0.result'] };
    expect((await cleaned([task(3, 'a  b')], options)).objects).toEqual([task(2, 'a b')]);
  });

  test('may have several, also at its end', async () => {
    const line = (start, text) => ({ text, a: [[{ s: [{ start, end: start }] }], null] });
    const { objects } = await cleaned([line(3, 'a  b')], { spansFields: ['a.*.*.s.*'] });
    expect(objects).toEqual([line(2, 'a b')]);
  });

  test('gives a record all the spans, and keeps who made each', async () => {
    const [{ spans, fields }] = (await written([task(3, 'a  b')], { spansFields })).records;
    expect(spans).toEqual([
      [2, 3],
      [0, 2],
    ]);
    expect(fields).toEqual({ by: task(3).by });
  });

  test('names the item that is wrong', async () => {
    await expect(cleaned([task(3, 'a')], { spansFields })).rejects.toThrow(
      'span 1 of "by.0.result"',
    );
    await expect(cleaned([{ text: '', by: {} }], { spansFields })).rejects.toThrow(
      '"by" must be an array',
    );
  });

  test('may meet only empty lists, but not only items that lack the rest', async () => {
    const empty = { text: '', by: [] };
    expect((await cleaned([empty, { text: '' }], { spansFields })).lines).toHaveLength(2);
    await expect(
      cleaned([empty, task(3, 'a  b')], { spansFields: ['by.*.results'] }),
    ).rejects.toThrow('no document has the field "by.*.results"');
  });
});

test("a record's spans keep their copies, but for SQuAD's, which give the end", async () => {
  const line = {
    id: 1,
    text: TEXT,
    a: FORMS.objects(...GIVEN_NAME),
    b: FORMS['SQuAD in lists'](...GIVEN_NAME),
  };
  const {
    folder,
    records: [record],
  } = await written([line], { spansFields: ['a', 'b'] });
  expect(record.spansByField).toEqual({
    a: [{ start: 2, end: 10, text: 'Ada\t\tKing' }],
    b: [{ answer_start: 2, text: 'Ada King' }],
  });
  expect(record.fields).toEqual({ a: line.a, b: line.b });
  const back = await traced([{ documentId: 1, spans: record.spansByField.a }], folder);
  expect(back).toMatchObject({ objects: [{ spans: line.a }], doubts: [] });
});

describe('doubts', () => {
  test.each([
    [{ start: 4, end: 7, text: 'Ada' }, ['utf16']],
    [{ answer_start: 6, text: 'Ada' }, ['utf8']],
    [{ answer_start: 3, text: 'Eve, who is not in the text' }, []],
  ])('%j is moved, and keeps its wrong text', async (span, fittingUnits) => {
    const { objects, doubts } = await cleaned([{ text: TEXT, s: [span] }]);
    expect(objects[0].s[0]).not.toEqual(span);
    expect(objects[0].s[0].text).toBe(span.text);
    expect(doubts).toEqual([
      { kind: 'wrong-text', fittingUnits, message: expect.stringMatching(/^line 1: span 1/) },
    ]);
  });

  test('a span that is out of range says which unit would fit', async () => {
    await expect(cleaned([{ text: '😀a', s: [{ start: 2, end: 3, text: 'a' }] }])).rejects.toThrow(
      'would fit with --offsets utf16',
    );
  });

  test("Label Studio's spelling of a line end is a right copy", async () => {
    const s = [{ value: { start: 0, end: 5, text: 'a\\n  b' } }];
    expect(await cleaned([{ text: 'a\n  b', s }])).toMatchObject({
      objects: [{ s: [{ value: { end: 4, text: 'a\n b' } }] }],
      doubts: [],
    });
  });

  test('a span that becomes empty is one, unless it was empty or its line is left out', async () => {
    const line = (...more) => ({ text: 'a\u200bb', s: [[1, 1], [1, 2], ...more] });
    const { doubts } = await cleaned([line([0, 9]), line()], {
      steps: ['invisible'],
      skipInvalid: true,
    });
    expect(doubts).toMatchObject([
      { kind: 'emptied', message: 'line 2: span 2 (1 to 2) became empty' },
    ]);
  });
});

describe('tracing', () => {
  test.each(['a\rb  c\rd', 'a\rb  c\nd', 'a\nb  c\r\nd'])(
    'withText adds the very text of %j',
    async (text) => {
      const { folder } = await written([{ id: 1, text }]);
      const spans = (end, copy) => [
        [0, end, 'X', ...(copy ? [copy] : [])],
        { start: 0, end, ...(copy && { text: copy }) },
        { value: { start: 0, end, text: copy ?? null } },
        { start: 0, end, text: copy ?? 'a\nb c\nd' },
      ];
      const { lines } = await traced([{ documentId: 1, spans: spans(7) }], folder, {
        withText: true,
      });
      expect(lines).toEqual([JSON.stringify({ documentId: 1, spans: spans(text.length, text) })]);
    },
  );

  test('with no options, only offsets change', async () => {
    const { folder } = await written([{ id: 1, text: TEXT }]);
    const { objects } = await traced(
      [{ documentId: 1, spans: FORMS.objects(...CLEAN_NAME) }],
      folder,
    );
    expect(objects[0].spans).toEqual([{ start: 3, end: 12, text: 'Ada King' }]);
  });

  test('another text is not replaced, and a wrong copy is in doubt', async () => {
    const { folder } = await written([{ id: 1, text: TEXT }]);
    const lines = [{ documentId: 1, text: 'edited', spans: [{ answer_start: 0, text: 'Ada' }] }];
    expect((await traced(lines, folder)).doubts).toMatchObject([{ kind: 'wrong-text' }]);
    await expect(traced(lines, folder, { textField: 'text' })).rejects.toThrow(
      'not the canonical text',
    );
  });
});
