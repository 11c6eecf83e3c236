// pnpm bench [NAME...] [--json] [--report]
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Job, Result } from './job.js';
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
  console.error('--report rewrites the whole page, so it takes no names');
  process.exit(2);
}

const results: Result[] = [];
for (const name of positionals.length > 0 ? positionals : names) {
  const job = (await import(`./jobs/${name}.js`)) as Job;
  for await (const result of job.run()) {
    results.push(result);
    if (!values.json) console.log(formatRow(result));
  }
}
if (values.json) console.log(JSON.stringify(results, null, 2));
if (values.report) writeReport(results);
