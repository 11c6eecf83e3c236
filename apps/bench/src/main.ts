// pnpm bench [NAME...] [--json]
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Job, Result } from './job.js';

const figure = (value: number): string => String(Number(value.toPrecision(3)));

function formatRow({ job, input, peer, ratio, spread, target, speed, note }: Result): string {
  const verdict =
    target === undefined ? '' : `${ratio >= target ? 'meets' : 'MISSES'} ${figure(target)}×`;
  return [
    job.padEnd(24),
    input.padEnd(18),
    `${figure(ratio)}×`.padStart(7),
    `(${spread.map(figure).join('–')})`.padEnd(14),
    peer.padEnd(18),
    verdict.padEnd(13),
    speed === undefined ? '' : `${figure(speed)} M units/s`,
    note ?? '',
  ]
    .join(' ')
    .trimEnd();
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: 'boolean' } },
});
const names = readdirSync(new URL('../src/jobs/', import.meta.url)).map((file) =>
  file.replace(/\.ts$/, ''),
);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`no benchmark is called ${unknown}; there are: ${names.join(', ')}`);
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
