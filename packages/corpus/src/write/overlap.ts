import {
  type BigIntStats,
  existsSync,
  fstatSync,
  lstatSync,
  readdirSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { invalid, LayoutError } from '@layout/core';

/** The same for any two names of one file: through links, mounts, or a change of case. */
export function identityOf(path: string): string {
  return identity(statSync(path, { bigint: true }));
}

function identity({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

/** The absolute path with every link resolved. Its last parts need not exist yet. */
export function physicalPath(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync.native(path);
  const resolved = join(physicalPath(dirname(path)), basename(path));
  // After a part that does not exist, `..` can lead back to one that does.
  if (existsSync(resolved)) return realpathSync.native(resolved);
  if (lstatSync(resolved, { throwIfNoEntry: false }))
    throw new LayoutError('FOLDER_REFUSED', `${path}: a broken link`);
  return resolved;
}

/** The identities of a physical path and of the folders above it, as far as they exist. */
function lineage(path: string): string[] {
  const above = dirname(path) === path ? [] : lineage(dirname(path));
  return existsSync(path) ? [identityOf(path), ...above] : above;
}

/** Refuses an output folder that is, holds or lies inside an input. `target` is its physical path. */
export function refuseOverlap(
  out: string,
  target: string,
  inputs: readonly (string | number)[],
): void {
  const own = existsSync(target) ? identityOf(target) : undefined;
  const around = lineage(target);
  const refusal = (relation: string): LayoutError =>
    invalid(`the output folder ${out} ${relation}; choose one apart from the sources`);
  for (const input of inputs) {
    const stats =
      typeof input === 'number'
        ? fstatSync(input, { bigint: true })
        : statSync(input, { bigint: true });
    if (!stats.isFile() && !stats.isDirectory()) continue;
    if (identity(stats) === own) throw refusal(`is the input ${input}`);
    if (around.includes(identity(stats))) throw refusal(`lies inside the input ${input}`);
    if (own === undefined) continue;
    if (typeof input === 'number') {
      if (contents(target).includes(identity(stats)))
        throw refusal(input === 0 ? 'holds standard input' : 'holds an input');
    } else if (lineage(realpathSync.native(input)).includes(own)) {
      throw refusal(`holds the input ${input}`);
    }
  }
}

function contents(folder: string): string[] {
  return readdirSync(folder).map((name) =>
    identity(lstatSync(join(folder, name), { bigint: true })),
  );
}
