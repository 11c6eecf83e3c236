import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Result } from './job.js';
import { LEADING, type Leading } from './leading.js';
import { figure } from './rows.js';

const PAGE = new URL('../../../docs/performance.md', import.meta.url);
const SECTION = /(?<=<!-- speed -->).*(?=<!-- end of speed -->)/s;

/** `results` has those of each module. */
function cellsOf(
  { label, module, match, unit }: Leading,
  results: Map<string, Result[]>,
): string[] {
  const result = results
    .get(module)
    ?.find((each) =>
      Object.entries(match).every(([key, value]) => each[key as keyof Result] === value),
    );
  if (!result?.amounts)
    throw new Error(`"${label}" was not measured; install what it was left out for`);
  const write = (amount: number): string =>
    `${figure(unit === 's' ? amount / 1000 : amount)} ${unit}`;
  const [ours, peer] = result.amounts;
  if (peer === undefined) return [label, write(ours), '', '', ''];
  return [label, write(ours), result.peer, write(peer), `${Number(result.ratio.toPrecision(2))}×`];
}

/** Rewrites the table of docs/performance.md. */
export function writeReport(results: Map<string, Result[]>): void {
  const rows = [
    ['Job', 'Ours', 'Peer', 'Theirs', 'Theirs over ours'],
    ['---', '--:', '---', '--:', '--:'],
    ...LEADING.map((leading) => cellsOf(leading, results)),
  ];
  const table = rows.map((row) => `| ${row.join(' | ')} |`).join('\n');
  const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, Node ${process.versions.node}`;
  const section = `\n\n${table}\n\nMeasured in one run on ${machine}.\n\n`;
  writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(SECTION, section));
}
