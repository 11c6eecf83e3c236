import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { drawChart } from './chart.js';
import type { Result } from './job.js';
import { figure, verdictOf } from './rows.js';

const docs = new URL('../../../docs/', import.meta.url);

function table(heading: string[], rows: string[][]): string {
  return [heading, heading.map(() => '---'), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

function replaceSection(page: string, name: string, content: string): string {
  const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, Node ${process.versions.node}`;
  const section = new RegExp(`(<!-- ${name} -->).*(<!-- end of ${name} -->)`, 's');
  return page.replace(section, (_, open: string, close: string) =>
    [open, content, `Measured on ${machine}.`, close].join('\n\n'),
  );
}

function speedTable(results: Result[]): string {
  const rows = results.map((result) => [
    result.job,
    result.input,
    result.peer,
    `${figure(result.ratio)}× (${result.spread.map(figure).join('–')})`,
    verdictOf(result),
    result.note ?? `${figure(result.speed ?? NaN)} M units/s`,
  ]);
  return table(['Job', 'Input', 'Fastest peer', 'Ratio (quartiles)', 'Aim', 'Ours'], rows);
}

function growthTable(results: Result[]): string {
  const rows = results.map((result) => [
    result.job,
    result.input,
    `${figure(result.ratio)}×`,
    verdictOf(result),
  ]);
  return table(['Call, width', 'Worst input', 'Growth', 'Limit'], rows);
}

/** Rewrites the tables and the chart of docs/performance.md. */
export function writeReport(results: Result[]): void {
  const speeds = results.filter(({ limit }) => limit === undefined);
  const growths = results.filter(({ limit }) => limit !== undefined);
  const file = new URL('performance.md', docs);
  const page = replaceSection(readFileSync(file, 'utf8'), 'speed', speedTable(speeds));
  writeFileSync(file, replaceSection(page, 'growth', growthTable(growths)));
  writeFileSync(new URL('images/speed.svg', docs), drawChart(speeds));
}
