// Follows each link and anchor in the built site. Links to other sites are not followed.
import { readdirSync } from 'node:fs';
import { check } from 'linkinator';

const { links } = await check({
  path: 'dist',
  recurse: true,
  checkFragments: true,
  linksToSkip: async (url) => !['localhost', '127.0.0.1'].includes(new URL(url).hostname),
});
const faults = [
  ...links
    .filter(({ state }) => state === 'BROKEN')
    .map(({ parent, url }) => `${parent} has a broken link to ${url}`),
  // TypeDoc copies a linked file that is not one of its pages.
  ...readdirSync('dist/media')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${name} is linked to, but is not in the README's table of pages`),
];
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
else console.log('The site is in tooling/site/dist, and no link in it is broken.');
