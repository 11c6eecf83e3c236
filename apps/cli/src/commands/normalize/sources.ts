import { type BigIntStats, readdirSync, realpathSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { errorCode, type Fault, fileError, onFile } from '../../errors.js';
import { identityOf, statusIfThere, statusOf } from '../../input/status.js';

/** A file to read. */
export interface Source {
  /** How to open it. This may be absolute, so it appears in messages and never in the output. */
  path: string;
  /** Its path within the folder that was given, with `/`, or else its own name. */
  name: string;
  /** In bytes. It is unknown for a pipe. */
  size?: number;
  /** Why it cannot be read as a document, if its folder's listing already shows that. */
  fault?: Fault;
}

export interface Inputs {
  /** In the order of the arguments, with the files of each folder sorted. */
  sources: Source[];
  /** The paths under which all sources lie: the arguments, and the links that were followed. */
  roots: string[];
}

/** Says whether to follow a link that was found in a folder. */
type LinkRule = (link: string) => boolean;

const OUTSIDE_LINK: Fault = {
  code: 'outside-link',
  reason: 'a link that leads out of the folder; --follow-links reads it',
};

export function findSources(paths: readonly string[], followLinks = false): Inputs {
  const roots = [...paths];
  const sources = paths.flatMap((path): Source[] => {
    if (path === '-') return [{ path, name: '-' }];
    const stats = onFile(path, () => statusOf(path));
    if (!stats.isDirectory()) {
      return [
        { path, name: basename(path), size: stats.isFile() ? Number(stats.size) : undefined },
      ];
    }
    const follows: LinkRule = (link) => {
      if (!followLinks && !liesInside(link, path)) return false;
      roots.push(link);
      return true;
    };
    return sortSources([...walk(path, '', [], follows)]);
  });
  return { sources, roots };
}

/** Goes by where both paths end up, through any number of links. */
function liesInside(path: string, folder: string): boolean {
  const [inner, outer] = [path, folder].map((each) =>
    withSeparator(onFile(each, () => realpathSync.native(each))),
  );
  return inner.startsWith(outer);
}

function withSeparator(folder: string): string {
  return folder.endsWith(sep) ? folder : folder + sep;
}

/** Sorts by code point, as `LC_ALL=C sort` and Python do. `<` on strings compares UTF-16 units. */
export function sortSources(sources: readonly Source[]): Source[] {
  return sources
    .map((source) => ({
      source,
      key: Buffer.from(`${source.name}\0${source.path}`).toString('latin1'),
    }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ source }) => source);
}

/** `above` identifies the folders that we came through, to notice a link that leads back. */
function* walk(
  folder: string,
  prefix: string,
  above: string[],
  follows: LinkRule,
): Generator<Source> {
  const trail = [...above, identityOf(statusOf(folder))];
  for (const entry of onFile(folder, () => readdirSync(folder, { withFileTypes: true }))) {
    if (entry.name.startsWith('.')) continue;
    // `join` would cancel a `..` against a link before it, which the system does not do.
    const path = withSeparator(folder) + entry.name;
    const name = prefix + entry.name;
    const invalid = (reason: string): Source => ({
      path,
      name,
      size: 0,
      fault: { code: 'not-a-file', reason },
    });
    const stats = targetStatus(path);
    if (!stats)
      yield invalid(
        entry.isSymbolicLink() ? 'a broken link' : 'its name is not UTF-8, or it has gone',
      );
    else if (entry.isSymbolicLink() && !follows(path))
      yield { path, name, size: 0, fault: OUTSIDE_LINK };
    else if (stats.isFile()) yield { path, name, size: Number(stats.size) };
    else if (!stats.isDirectory()) yield invalid('a pipe, socket or device, not a file');
    else if (trail.includes(identityOf(stats))) yield invalid('a link to a folder that holds it');
    else yield* walk(path, `${name}/`, trail, follows);
  }
}

/** The status of what a name leads to. A broken link, or a loop of links, has none. */
function targetStatus(path: string): BigIntStats | undefined {
  try {
    return statusIfThere(path);
  } catch (error) {
    if (errorCode(error) === 'ELOOP') return undefined;
    throw fileError(path, error);
  }
}
