// Every `stat` of the command goes through here. Without `bigint`, Node leaves the answer in an array
// that `realpathSync` reads too. If that holds a pipe or a socket, it stops following links, and the
// next package to be loaded from pnpm's linked folders cannot find its own dependencies.
import { type BigIntStats, fstatSync, lstatSync, statSync } from 'node:fs';

/** The status of a path or a descriptor. */
export function statusOf(file: string | number): BigIntStats {
  const options = { bigint: true } as const;
  return typeof file === 'number' ? fstatSync(file, options) : statSync(file, options);
}

export function statusIfThere(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

/** The status of a link itself, and not of what it leads to. */
export function linkStatusIfThere(path: string): BigIntStats | undefined {
  return lstatSync(path, { bigint: true, throwIfNoEntry: false });
}

/** The same for any two names of one file. */
export function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

/** Whether an output is a regular file that is also this input, where `-` is standard input. */
export function isAlsoInput(output: string | number, input: string): boolean {
  try {
    const status = statusOf(output);
    return (
      status.isFile() && identityOf(status) === identityOf(statusOf(input === '-' ? 0 : input))
    );
  } catch {
    // Reading or writing the file will fail too, and say why.
    return false;
  }
}
