// Us beside native ICU. This needs a C compiler, pkg-config and ICU's headers (libicu-dev).
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { udhrParagraphs } from '@layout/fixtures';
import { breakOpportunities } from '@layout/linebreak';
import { quantile, summarize, timePass } from '../compare.js';
import type { Contender, Result } from '../job.js';
import { inMixedKinds, texts } from '../texts.js';
import { resolveAndReorder } from './bidi.js';

const SOURCE = fileURLToPath(new URL('../../native/icu.c', import.meta.url));
const DRIVER = fileURLToPath(new URL('../../.cache/icu', import.meta.url));

const ROUNDS = 11;
const WARM_UP_MS = 200;
const TURN_MS = 40;

function output(command: string, args: string[], input?: Buffer): string {
  return execFileSync(command, args, { input, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Compiles the driver and gives ICU's version, or nothing if a tool or ICU is missing. */
function compileDriver(): string | undefined {
  const compiler = process.env.CC ?? 'cc';
  let flags: string[];
  try {
    output(compiler, ['--version']);
    flags = output('pkg-config', ['--cflags', '--libs', 'icu-uc']).split(/\s+/);
  } catch {
    return undefined;
  }
  mkdirSync(dirname(DRIVER), { recursive: true });
  output(compiler, ['-O2', '-o', DRIVER, SOURCE, ...flags]);
  return output('pkg-config', ['--modversion', 'icu-uc']);
}

/** Takes turns with the driver, which times itself, so that starting it does not count. */
function compareNative(
  mode: 'line' | 'bidi',
  paragraphs: string[],
  ours: Contender,
): Pick<Result, 'ratio' | 'spread' | 'speed' | 'note'> {
  const inputs = inMixedKinds(paragraphs);
  const bytes = Buffer.from(`${paragraphs.join('\0')}\0`, 'utf16le');
  const ourTimes: number[] = [];
  const icuTimes: number[] = [];
  let icuCount = 0;
  timePass(ours, inputs, WARM_UP_MS);
  for (let round = 0; round < ROUNDS; round++) {
    ourTimes.push(timePass(ours, inputs, TURN_MS));
    const [time, count] = output(DRIVER, [mode, String(TURN_MS)], bytes).split(' ');
    icuTimes.push(Number(time));
    icuCount = Number(count);
  }
  const speed = (times: number[]): number =>
    paragraphs.join('').length / quantile(times, 0.5) / 1000;
  const ourCount = inputs.reduce((sum, input) => sum + ours(input), 0);
  const counts = `${mode === 'line' ? 'breaks' : 'runs'}: ${ourCount} to its ${icuCount}`;
  return {
    ...summarize(ourTimes, icuTimes),
    speed: speed(ourTimes),
    note: `${speed(ourTimes).toFixed(0)} M units/s against ${speed(icuTimes).toFixed(0)}; ${counts}`,
  };
}

export function* run(): Iterable<Result> {
  const version = compileDriver();
  if (version === undefined) {
    console.error("icu: left out, since it needs a C compiler, pkg-config and ICU's headers");
    return;
  }
  const peer = `native ICU ${version}`;
  yield {
    job: 'breakOpportunities',
    input: 'English',
    peer,
    target: 1,
    ...compareNative('line', udhrParagraphs('eng'), (text) => breakOpportunities(text).length),
  };
  for (const input of ['Hebrew', 'mixed'] as const) {
    yield {
      job: 'resolveBidi + visualRuns',
      input,
      peer,
      ...compareNative('bidi', texts[input](), resolveAndReorder),
    };
  }
}
