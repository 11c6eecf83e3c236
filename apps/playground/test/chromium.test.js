import { afterAll, expect, test } from 'vitest';
import { launchChromium } from './browser.js';
import { compareWithChromium } from './compare.js';

const WIDTHS = (process.env.WIDTHS ?? '200,360,640').split(',').map(Number);

const browser = await launchChromium();
afterAll(() => browser.close());

test("greedy layout gives Chromium's lines, and carets within 1 px of its own", async () => {
  const results = await compareWithChromium(browser, WIDTHS);
  console.log(`Chromium ${browser.version()}, at ${WIDTHS.join(', ')} px`);
  console.table(results, ['paragraphs', 'same', 'carets', 'worstCaret']);
  for (const [language, { paragraphs, same, worstCaret, differences }] of Object.entries(results)) {
    if (differences.length > 0) console.log(language, differences);
    expect.soft(same / paragraphs, language).toBeGreaterThanOrEqual(0.98);
    expect.soft(worstCaret, language).toBeLessThanOrEqual(1);
  }
});
