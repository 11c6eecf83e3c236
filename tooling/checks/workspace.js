import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../bootstrap/set-up.js';

export { root };

/** Every package of the workspace, with its folder and its manifest. */
export const packages = ['packages', 'packages/compat', 'apps']
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
  .filter((folder) => existsSync(join(folder, 'package.json')))
  .map((folder) => ({ folder, ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) }));

export const published = packages.filter((each) => !each.private);
export const libraries = published.filter((each) => each.bin === undefined);

export const tarballName = ({ name, version }) =>
  `${name.slice(1).replace('/', '-')}-${version}.tgz`;

/** Runs a program and returns what it prints. If it fails, the error holds all of its output. */
export function run(program, args, options) {
  try {
    return execFileSync(program, args, { cwd: root, encoding: 'utf8', stdio: 'pipe', ...options });
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout ?? ''}`, { cause });
  }
}

/** The path of a development tool's command. */
export const tool = (name) => join(root, 'node_modules', '.bin', name);

/** npm must act as it would for a user, not with the settings that pnpm hands to scripts. */
export const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^npm_/.test(key)),
);
