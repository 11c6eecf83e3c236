// pnpm conformance [DIR] [--url BASE] [--cache DIR]
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { fetchTestFile, readTestFile } from './files.js';
import { SUITES } from './suites.js';

async function main(): Promise<boolean> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      url: { type: 'string', default: 'https://www.unicode.org/Public' },
      cache: { type: 'string', default: fileURLToPath(new URL('../.cache', import.meta.url)) },
    },
  });
  const folder = positionals.at(0);
  let passed = 0;
  let failed = 0;
  for (const { path, run } of SUITES) {
    const file =
      folder === undefined
        ? await fetchTestFile(values.url, values.cache, path)
        : readTestFile(resolve(process.env.INIT_CWD ?? '.', folder), path);
    const outcome = run(file);
    const total = outcome.passed + outcome.failedLines.length;
    if (total === 0) throw new Error(`${basename(path)} has no cases`);
    const [good, all] = [outcome.passed, total].map((count) => count.toLocaleString('en'));
    const failures = outcome.failedLines.slice(0, 10).join(', ');
    console.log(
      `${basename(path).padEnd(22)} ${good.padStart(7)} of ${all}${failures && `; fails at line ${failures}`}`,
    );
    passed += outcome.passed;
    failed += outcome.failedLines.length;
  }
  console.log(`${passed} passed, ${failed} failed`);
  return failed === 0;
}

try {
  if (!(await main())) process.exitCode = 1;
} catch (error) {
  console.error(`conformance: ${(error as Error).message}`);
  process.exitCode = 1;
}
