import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: process.cwd(),
    include: ['test/**/*.test.{js,ts}'],
    setupFiles: [fileURLToPath(new URL('seed-properties.js', import.meta.url))],
    // pnpm sets this for vitest. Programs that a test starts must find their packages as a user's do.
    env: { NODE_PATH: '' },
    // Only there to end a hang: speed is judged by the benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
