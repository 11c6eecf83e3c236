import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { quantile, summarize } from './compare.js';
import type { Result } from './job.js';

export type CommandLine = [program: string, ...args: string[]];

export const BIN = fileURLToPath(
  new URL('bin/layout.cjs', import.meta.resolve('@layout/cli/package.json')),
);
/** Loading extra certificates takes longer than starting Node, and would flatter the ratio. */
const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs a command with its output in a file, and gives its milliseconds and standard error. */
export function execute(
  [program, ...args]: CommandLine,
  output: string,
  expectedStatus = 0,
): [number, string] {
  const file = openSync(output, 'w');
  const started = performance.now();
  const { error, status, stderr } = spawnSync(program, args, {
    stdio: ['ignore', file, 'pipe'],
    env: ENV,
  });
  const time = performance.now() - started;
  closeSync(file);
  if (status !== expectedStatus) throw new Error(`${program} failed: ${error?.message ?? stderr}`);
  return [time, String(stderr)];
}

/** Runs a Node program, and gives its milliseconds and its peak memory in megabytes. */
export function executeWithPeak(args: string[], output: string): { time: number; peak: number } {
  const [time, messages] = execute([process.execPath, '--import', REPORT_PEAK, ...args], output);
  const peakKiB = Number(messages.trim().split('\n').at(-1));
  return { time, peak: Math.round((peakKiB * 1024) / 1e6) };
}

export function inTurns(
  ours: CommandLine,
  peer: CommandLine,
  rounds: number,
  output: string,
): Pick<Result, 'ratio' | 'spread'> & { note: string } {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    times[0].push(execute(ours, output)[0]);
    times[1].push(execute(peer, output)[0]);
  }
  const [our, their] = times.map((each) => Math.round(quantile(each, 0.5)));
  return { ...summarize(...times), note: `${our} ms against ${their} ms` };
}

/** Runs any command, and gives the milliseconds of CPU that all its threads took. */
export function cpuTimeOf(command: CommandLine, output: string): number {
  const timed = 'TIMEFORMAT="%U %S"; time "$@"';
  const [, messages] = execute(['bash', '-c', timed, 'bash', ...command], output);
  const [user, system] = (messages.trim().split('\n').at(-1) ?? '').split(' ').map(Number);
  return 1000 * (user + system);
}
