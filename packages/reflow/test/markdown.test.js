import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reflow } from '../src/index.js';
import { render } from './check.js';

const INSTALLED = new URL('../../../node_modules/.pnpm/node_modules/', import.meta.url);

const readmes = readdirSync(INSTALLED)
  .flatMap((name) => [`${name}/README.md`, `${name}/readme.md`])
  .filter((path) => existsSync(new URL(path, INSTALLED)))
  .map((path) => ({ path, text: readFileSync(new URL(path, INSTALLED), 'utf8') }));

test.each([20, 72, Infinity])('installed READMEs render the same at width %d', (width) => {
  let changed = 0;
  for (const { path, text } of readmes) {
    const result = reflow(text, width);
    expect(render(result), path).toBe(render(text));
    expect(reflow(result, width), path).toBe(result);
    if (result !== text) changed++;
  }
  expect(changed).toBeGreaterThan(50);
});
