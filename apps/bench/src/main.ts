// pnpm bench [NAME...] [--json] [--report]
import { fork } from 'node:child_process';
import { on } from 'node:events';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Result } from './job.js';
import { LEADING } from './leading.js';
import { writeReport } from './report.js';
import { formatRow } from './rows.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: 'boolean' }, report: { type: 'boolean' } },
});
const names = readdirSync(new URL('../src/jobs/', import.meta.url)).map((file) =>
  file.replace(/\.ts$/, ''),
);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`no benchmark is called ${unknown}; there are: ${names.join(', ')}`);
  process.exit(2);
}

if (values.report && positionals.length > 0) {
  console.error('--report runs the jobs of the manual, so it takes no names');
  process.exit(2);
}

/** Each job gets a process of its own, so that none inherits another's heap or compiled code. */
async function* runApart(name: string): AsyncIterable<Result> {
  const child = fork(fileURLToPath(new URL('run-job.js', import.meta.url)), [name]);
  const stop = new AbortController();
  child.on('close', () => stop.abort());
  try {
    for await (const [result] of on(child, 'message', { signal: stop.signal }))
      yield result as Result;
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  }
  if (child.exitCode !== 0) throw new Error(`the benchmark ${name} failed`);
}

const chosen = values.report
  ? new Set(LEADING.map(({ module }) => module))
  : positionals.length > 0
    ? positionals
    : names;
const results = new Map<string, Result[]>();
for (const name of chosen) {
  const own: Result[] = [];
  results.set(name, own);
  for await (const result of runApart(name)) {
    own.push(result);
    if (!values.json) console.log(formatRow(result));
  }
}
if (values.json) console.log(JSON.stringify([...results.values()].flat(), null, 2));
if (values.report) writeReport(results);
