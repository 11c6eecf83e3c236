import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Git sets these for a hook. They would overrule the repository that a folder is in. */
const HOOK_VARIABLES = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/**
 * The paths from a folder to the files that Git tracks or would add there. It gives nothing if Git
 * cannot say, as outside a repository, or if it ignores the folder itself.
 */
export function filesOfRepository(folder: string): string[] | undefined {
  const path = realpathSync(folder);
  if (!isRepository(path)) {
    const ignored = git(dirname(path), 'check-ignore', '--no-index', '--', `./${basename(path)}`);
    if (ignored !== undefined) return undefined;
  }
  const list = git(path, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  return list?.split('\0').slice(0, -1).sort();
}

export function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

/** What Git prints, if it succeeds. */
function git(cwd: string, ...args: string[]): string | undefined {
  // A file monitor is a program that the repository's own settings name.
  const { status, stdout } = spawnSync('git', ['-c', 'core.fsmonitor=false', ...args], {
    cwd,
    env: { ...process.env, ...HOOK_VARIABLES },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout : undefined;
}
