// data/format-1 holds what the first release wrote. Never regenerate it: programs rely on it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readOutput } from './read-output.js';
import { runLayout, scratchFolder } from './run-layout.js';

const PROMISED = fileURLToPath(new URL('data/format-1', import.meta.url));

const RUNS = {
  files: ['input/docs'],
  jsonl: ['input/tagged.jsonl', '--jsonl', '--spans-field', 'entities'],
};

test.each(Object.keys(RUNS))('format 1 keeps every field and its value: %s', (name) => {
  const out = join(scratchFolder(), 'out');
  const flags = ['--corpus', 'sample', '--skip-invalid', '--out', out];
  expect(runLayout(['normalize', ...RUNS[name], ...flags], { cwd: PROMISED }).status).toBe(0);

  const promised = readOutput(join(PROMISED, name));
  // A reason is for people, and may be reworded. New fields are allowed too.
  for (const entry of promised.manifest.skipped) entry.reason = expect.any(String);
  expect(readOutput(out)).toMatchObject(promised);
});

test('the manual defines every field of format 1', () => {
  const manual = readFileSync(new URL('../../../docs/corpus.md', import.meta.url), 'utf8');
  const { records, analysis, manifest } = readOutput(join(PROMISED, 'jsonl'));
  const [record] = records;
  const parts = [
    record,
    record.source,
    record.changes[0],
    analysis[0],
    manifest,
    manifest.totals,
    manifest.skipped[0],
  ];
  const fields = parts.flatMap(Object.keys);
  expect(fields.filter((field) => !new RegExp(`[\`.]${field}\``).test(manual))).toEqual([]);
});
