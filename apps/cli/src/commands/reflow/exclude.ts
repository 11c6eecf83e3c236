import { relative, sep } from 'node:path';
import ignore from 'ignore';

/** Whether `--exclude` names a path, which was found in `folder` or else named by itself. */
export type IsExcluded = (path: string, folder?: string) => boolean;

/**
 * Reads patterns as the lines of a `.gitignore` in the current folder. For a folder outside that
 * one, they start at the folder itself. A folder's path ends in `/`.
 */
export function createExclusion(patterns: readonly string[] = []): IsExcluded {
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  return (path, folder = '.') => {
    const base = relative('.', folder).split(sep)[0] === '..' ? folder : '.';
    const parts = relative(base, path)
      .split(sep)
      .filter((part) => part !== '..');
    return matcher.ignores(parts.join('/') + (path.endsWith('/') ? '/' : ''));
  };
}
