import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { errorCode, fileError, onFile } from '../../errors.js';
import { linkStatusIfThere } from '../../input/status.js';
import { filesOfRepository, isRepository } from './git.js';

/** The patterns of one ignore file, and the way from its folder to the one that we are in. */
interface Scope {
  patterns: Ignore;
  way: string;
}

const REPOSITORY_DATA = ['.git', '.hg', '.svn'];

/**
 * The files below a folder that Git would not ignore, in the order of their names. Links are not
 * followed. The folder itself is searched even if it is ignored, since it was asked for.
 */
export function* walk(
  folder: string,
  isExcluded: (path: string) => boolean,
  onError: (error: unknown) => void,
): Generator<string> {
  function* visit(path: string, outer: Scope[]): Generator<string> {
    try {
      const names = path === folder || isRepository(path) ? filesOfRepository(path) : undefined;
      if (!names) return yield* search(path, withOwnScopes(path, outer));
      // Git also lists deleted files, links and nested repositories.
      yield* names
        .map((name) => join(path, name))
        .filter((file) => !isExcluded(file) && isFile(file));
    } catch (error) {
      onError(fileError(path, error));
    }
  }

  /** Where Git has no list, its ignore files are read here. */
  function* search(path: string, scopes: Scope[]): Generator<string> {
    const entries = readdirSync(path, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = entry.isDirectory() ? `${entry.name}/` : entry.name;
      if (REPOSITORY_DATA.includes(entry.name)) continue;
      if (isIgnored(name, scopes) || isExcluded(join(path, name))) continue;
      if (entry.isFile()) yield join(path, name);
      if (entry.isDirectory()) yield* visit(join(path, entry.name), enter(entry.name, scopes));
    }
  }

  yield* visit(folder, scopesAbove(realpathSync(folder)) ?? []);
}

function isFile(path: string): boolean {
  try {
    return linkStatusIfThere(path)?.isFile() ?? false;
  } catch (error) {
    // For any other fault, reading it will say what is wrong.
    return errorCode(error) !== 'ENOTDIR';
  }
}

/** What the folders above say, if this one is in a repository. */
function scopesAbove(folder: string): Scope[] | undefined {
  if (isRepository(folder)) return [];
  const parent = dirname(folder);
  const outer = parent === folder ? undefined : scopesAbove(parent);
  return outer && enter(basename(folder), withOwnScopes(parent, outer));
}

function withOwnScopes(folder: string, outer: Scope[]): Scope[] {
  const own = ['.git/info/exclude', '.gitignore']
    .map((name) => join(folder, name))
    .filter((path) => existsSync(path))
    .map((path) => onFile(path, () => readFileSync(path, 'utf8')))
    .map((text) => ({ patterns: createPatterns().add(text), way: '' }));
  return [...outer, ...own];
}

function createPatterns(): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true });
}

function enter(name: string, scopes: Scope[]): Scope[] {
  return scopes.map(({ patterns, way: wayToParent }) => {
    const way = `${wayToParent}${name}/`;
    if (!patterns.ignores(way)) return { patterns, way };
    // These patterns were overruled for the folder, so they must not hide all that is in it.
    const exception = `!/${way.replace(/[\\*?[]/g, '\\$&')}`;
    return { patterns: createPatterns().add(patterns).add(exception), way };
  });
}

/** The innermost ignore file that has a say decides. */
function isIgnored(name: string, scopes: Scope[]): boolean {
  for (const { patterns, way } of scopes.toReversed()) {
    const { ignored, unignored } = patterns.test(way + name);
    if (ignored || unignored) return ignored;
  }
  return false;
}
