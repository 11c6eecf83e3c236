import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BIN, scratchFolder } from './run-layout.js';

const JOBS = [
  'render -o out.pdf',
  'render --color red --hyphenate en-us -o out.svg',
  'wrap --hyphenate en-us --encoding shift_jis',
  'reflow --language python',
  'normalize --out corpus',
];

test('programs that the tests start get no NODE_PATH', () => {
  expect(spawnSync(process.execPath, ['-p', 'process.env.NODE_PATH']).stdout.toString()).toBe('\n');
});

test.each(JOBS.flatMap((job) => [job, `${job} /dev/stdin`]))(
  '%s finds the packages that it loads, between two pipes',
  (job) => {
    const pipeline = `echo hi | { "$0" "$1" ${job}; echo "exit $?" >&2; } | cat`;
    const { stderr } = spawnSync('sh', ['-c', pipeline, process.execPath, BIN], {
      cwd: scratchFolder(),
      encoding: 'utf8',
    });
    expect(stderr).toMatch(/^exit 0$/m);
  },
);
