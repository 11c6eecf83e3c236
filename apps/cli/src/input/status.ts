import { type BigIntStats, fstatSync, statSync } from 'node:fs';

/**
 * The status of a path or a descriptor. Use this for anything that may be a pipe.
 *
 * Without `bigint`, Node leaves the answer in an array that `realpathSync` reads too. If that holds
 * a pipe or a socket, it stops following links, and the next package to be loaded from pnpm's
 * linked folders cannot find its own dependencies.
 */
export function statusOf(file: string | number): BigIntStats {
  const options = { bigint: true } as const;
  return typeof file === 'number' ? fstatSync(file, options) : statSync(file, options);
}
