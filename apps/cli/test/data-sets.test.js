import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { udhrParagraphs } from '@layout/fixtures';
import { describe, expect, test } from 'vitest';
import { readFolder, readOutput } from './read-output.js';
import { BIN, runLayout, scratchFolder } from './run-layout.js';

const PRINT = ['normalize', '--jsonl', '--print', 'jsonl'];
const jsonLines = (objects) => objects.map((object) => `${JSON.stringify(object)}\n`).join('');
const parseLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Real paragraphs in a mess, each with every third pair of words as `[start, end, text]`. */
const SAMPLES = ['eng', 'vie', 'hin', 'arb'].flatMap(udhrParagraphs).map((paragraph) => {
  const gaps = [' ', '  ', ' \u200b', '\r\n', '\t', ' \x1b[0m\xa0', ' '];
  const words = `😀 ${paragraph}`.split(' ');
  let text = '\ufeff';
  const spans = [];
  words.forEach((word, at) => {
    const gap = gaps[at % gaps.length];
    const covered = word + gap + words[at + 1];
    const start = [...text].length;
    if (at % 3 === 0 && words[at + 1]) spans.push([start, start + [...covered].length, covered]);
    text += word + gap;
  });
  return { text, spans };
});

const DATA_SETS = {
  'Label Studio': {
    fields: [
      '--id-field',
      'id',
      '--text-field',
      'data.text',
      '--spans-field',
      'annotations.*.result',
    ],
    line({ text, spans }, id) {
      const result = spans.map(([start, end, text]) => ({ value: { start, end, text } }));
      return { id, annotations: [{ result }, { result: result.slice(1) }], data: { text } };
    },
    read: ({ data, annotations }) => [
      data.text,
      annotations.flatMap(({ result }) =>
        result.map(({ value }) => [value.start, value.end, value.text]),
      ),
    ],
  },
  SQuAD: {
    fields: ['--id-field', 'id', '--text-field', 'context', '--spans-field', 'answers'],
    line: ({ text, spans }, id) => ({
      id,
      context: text,
      answers: { text: spans.map((span) => span[2]), answer_start: spans.map((span) => span[0]) },
    }),
    read: ({ context, answers: { text, answer_start } }) => [
      context,
      answer_start.map((start, at) => [start, start + [...text[at]].length, text[at]]),
    ],
  },
};

test.each(Object.entries(DATA_SETS))('%s makes the round trip', (_, { fields, line, read }) => {
  const input = jsonLines(SAMPLES.map(line));
  const cwd = scratchFolder();
  const args = [...PRINT, ...fields, '--steps', 'controls,invisible,nfkc,whitespace'];
  const there = runLayout(args, { input });
  expect([there.status, there.stderr]).toEqual([0, '']);
  const cleaned = parseLines(there.stdout).map(read);
  expect(cleaned).toHaveLength(SAMPLES.length);
  for (const [text, spans] of cleaned) {
    expect(text).not.toMatch(/[\x1b\u200b\r\t]| {2}/);
    const characters = [...text];
    expect(spans.map(([start, end]) => characters.slice(start, end).join(''))).toEqual(
      spans.map((span) => span[2]),
    );
  }
  expect(runLayout([...args, '--out', 'out'], { cwd, input }).stdout).toBe(there.stdout);
  const back = runLayout(['trace', 'out', ...fields], { cwd, input: there.stdout });
  expect(back).toEqual({ status: 0, stdout: input, stderr: '' });
});

test('trace takes several fields, and adds their text', () => {
  const cwd = scratchFolder({ a: 'x  y' });
  runLayout(['normalize', 'a', '--out', 'out'], { cwd });
  const flags = '--id-field doc --spans-field p --spans-field q --with-text'.split(' ');
  const input = '{"doc": "a", "p": [[0, 3]], "q": [{"start": 2, "end": 3}]}';
  expect(runLayout(['trace', 'out', ...flags], { cwd, input }).stdout).toBe(
    '{"doc": "a", "p": [[0, 4,"x  y"]], "q": [{"start": 3, "end": 4,"text":"y"}]}\n',
  );
});

describe('--print', () => {
  const many = jsonLines(Array.from({ length: 20_000 }, (_, id) => ({ id, text: 'a  b' })));

  test('answers a line before the input ends', async () => {
    const child = spawn(process.execPath, [BIN, ...PRINT]);
    child.stdin.write('{"text":"a  b"}\n');
    expect(String(await once(child.stdout, 'data'))).toBe('{"text":"a b"}\n');
    child.stdin.end();
  });

  test('prints the lines before an invalid one, or all others', () => {
    const input = '{"text":"a"}\n{"text":1}\n{"text":"b"}';
    expect(runLayout(PRINT, { input })).toMatchObject({ status: 1, stdout: '{"text":"a"}\n' });
    expect(runLayout([...PRINT, '--skip-invalid'], { input })).toEqual({
      status: 0,
      stdout: '{"text":"a"}\n{"text":"b"}\n',
      stderr: expect.stringContaining('skipped standard input: line 2'),
    });
  });

  test('changes nothing in the folder, and may print text beside it', () => {
    const cwd = scratchFolder({ 'in/a': 'a  b', 'in/b': '', 'in/c': 'c' });
    runLayout(['normalize', 'in', '--out', 'plain'], { cwd });
    expect(runLayout(['normalize', 'in', '--out', 'out', '--print', 'text'], { cwd }).stdout).toBe(
      'a b\nc',
    );
    expect(readFolder(join(cwd, 'out'))).toEqual(readFolder(join(cwd, 'plain')));
  });

  test('finishes the folder after its reader has gone', async () => {
    const cwd = scratchFolder({ many });
    const child = spawn(process.execPath, [BIN, ...PRINT, 'many', '--out', 'out'], { cwd });
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(readOutput(join(cwd, 'out')).records).toHaveLength(20_000);
  });

  test.each([[], ['--out', 'out']])('does not add to its own input: %s', (...flags) => {
    const cwd = scratchFolder({ many });
    const file = openSync(join(cwd, 'many'), 'a');
    const { status } = runLayout([...PRINT, 'many', ...flags], {
      cwd,
      stdio: ['ignore', file, 'pipe'],
    });
    closeSync(file);
    expect([status, readFolder(cwd)]).toEqual([1, { many }]);
  });
});

test.each([[PRINT], [['normalize', '--jsonl', '--out', 'out']]])(
  '%j counts doubts, and names the first few',
  (args) => {
    const lines = Array.from({ length: 7 }, (_, id) => ({
      id,
      text: '😀 Ada   x',
      s: [{ start: 3, end: 6, text: 'Ada' }],
    }));
    lines[6].s.push([7, 8], { start: 2, end: 5, text: 'Eve' });
    const run = runLayout([...args, '--spans-field', 's'], {
      cwd: scratchFolder(),
      input: jsonLines(lines),
    });
    expect(run.status).toBe(0);
    expect(run.stderr.split('\n').slice(0, 8)).toEqual([
      ...[1, 2, 3, 4, 5].map(
        (line) =>
          `layout: standard input: line ${line}: span 1 (3 to 6) has the text "Ada", but covers "da "`,
      ),
      'layout: 8 spans have a text that is not what their offsets cover; 7 of them would fit with --offsets utf16',
      'layout: standard input: line 7: span 2 (7 to 8) became empty',
      'layout: 1 span became empty, since all that it covered was removed',
    ]);
  },
);

test('the steps that --help shows give a normal form', () => {
  const [, steps] = /--steps (\S*nfkc\S*)/.exec(runLayout(['normalize', '--help']).stdout);
  expect(runLayout(['normalize', '--steps', steps], { input: 'e\u200b\u0301' }).stdout).toBe(
    '\xe9',
  );
});
