import { fstatSync, type Stats, statSync } from 'node:fs';
import { realpath, rename, rm, writeFile } from 'node:fs/promises';
import { fileError, UsageError } from '../../errors.js';

function statOf(path: string): Stats | undefined {
  try {
    return path === '-' ? fstatSync(0) : statSync(path);
  } catch {
    // Reading or writing the file will fail too, and say why.
    return undefined;
  }
}

/** Refuses an output that is one of the inputs under any name, or that promises another format. */
export function checkOutput(output: string, inputs: readonly string[]): void {
  if (/\.(png|jpe?g|gif|webp|pdf)$/i.test(output)) {
    throw new UsageError(`${output}: render writes only SVG; convert it with another tool`);
  }
  const target = statOf(output);
  const isTarget = (input?: Stats): boolean =>
    input?.dev === target?.dev && input?.ino === target?.ino;
  if (target?.isFile() && inputs.map(statOf).some(isTarget)) {
    throw new UsageError(`${output}: the output would overwrite an input`);
  }
}

async function replaceFile(path: string, text: string, mode?: number): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  try {
    await writeFile(draft, text, { mode });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Writes a file whole or not at all, so that a full disk leaves an earlier picture as it was. */
export async function save(path: string, text: string): Promise<void> {
  const existing = statOf(path);
  try {
    if (!existing) await replaceFile(path, text);
    else if (existing.isFile()) await replaceFile(await realpath(path), text, existing.mode);
    else await writeFile(path, text);
  } catch (error) {
    throw fileError(path, error);
  }
}
