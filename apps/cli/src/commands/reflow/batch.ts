// --check, --diff and --write. A file that fails is reported, and the others are still done.

import { closeSync, existsSync, openSync, readSync, realpathSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { InputError, onFile, reportFailure, UsageError, warn } from '../../errors.js';
import { statusOf } from '../../input/status.js';
import { write } from '../../output.js';
import type { ReflowFlags } from './define.js';
import { encodeDocument, readSaved } from './document.js';
import { createExclusion } from './exclude.js';
import { formatPatch, quoteName } from './patch.js';
import { Reflower } from './reflower.js';
import { walk } from './walk.js';

/** A check must give the same answer in every terminal. */
const DEFAULT_WIDTH = 80;
const LONGEST_SHEBANG = 256;

export async function runBatch(paths: readonly string[], flags: ReflowFlags): Promise<void> {
  if (flags.write && paths.includes('-')) throw new UsageError('--write needs a file or a folder');
  const folders = paths.filter(isFolder);
  if (
    folders.length > 0 &&
    (flags.lines || flags.commit || flags.prefix || flags.language === 'text')
  ) {
    throw new UsageError(
      `${folders[0]} is a folder; --lines, --commit, --prefix and --language text take only files`,
    );
  }
  const reflower = await Reflower.create(flags, DEFAULT_WIDTH);
  const isExcluded = createExclusion(flags.exclude);
  const seen = new Set<string>();
  for (const given of paths) {
    const isFound = folders.includes(given);
    if (!isFound && isExcluded(reflower.nameOf(given))) continue;
    const files = isFound ? walk(given, (path) => isExcluded(path, given), reportFailure) : [given];
    for (const path of files) {
      try {
        if (isFound && !(await reflower.takes(path, () => startOf(path)))) continue;
        if (seen.has(resolve(path))) continue;
        seen.add(resolve(path));
        const isNamedFile = !isFound && !isStream(path);
        const reason = isNamedFile && (await reflower.reasonToSkip(path, () => startOf(path)));
        if (reason) warn(`skipped ${path}: ${reason}`);
        else await reflowFile(path, reflower, flags);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        reportFailure(error);
      }
    }
  }
}

async function reflowFile(path: string, reflower: Reflower, flags: ReflowFlags): Promise<void> {
  const writer = flags.write ? await import('../../replace-file.js') : undefined;
  if (writer?.isIrreplaceable(path)) {
    throw new InputError(`${path}: --write cannot replace a pipe, a device or an open descriptor`);
  }
  const document = await readSaved(path, flags);
  const result = await reflower.reflow(path, document.given);
  if (result === document.given) return;
  if (writer) return writer.replaceFile(path, await encodeDocument(document, result));
  if (flags.check) process.exitCode = 1;
  const name = reflower.nameOf(path);
  const mark = document.byteOrderMark ? '\ufeff' : '';
  if (!flags.diff) return write(`${quoteName(name)}\n`);
  await write(formatPatch(pathFromHere(name), mark + document.given, mark + result));
}

/** A patch names a file from the current folder, and cannot go through a link. */
function pathFromHere(path: string): string {
  const target = existsSync(path) ? realpathSync.native(path) : path;
  return relative('.', target).replaceAll(sep, '/');
}

function isFolder(path: string): boolean {
  try {
    return path !== '-' && statusOf(path).isDirectory();
  } catch {
    // Reading it will fail too, and say why.
    return false;
  }
}

/** Standard input or a pipe, which has no name to go by and can be read only once. */
function isStream(path: string): boolean {
  return path === '-' || !onFile(path, () => statusOf(path)).isFile();
}

function startOf(path: string): string {
  return onFile(path, () => {
    const file = openSync(path, 'r');
    try {
      const head = Buffer.alloc(LONGEST_SHEBANG);
      return new TextDecoder().decode(head.subarray(0, readSync(file, head)));
    } finally {
      closeSync(file);
    }
  });
}
