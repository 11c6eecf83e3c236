import { accessSync, constants, readlinkSync, realpathSync } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { fileError, InputError, onFile } from './errors.js';
import { linkStatusIfThere, statusIfThere, statusOf } from './input/status.js';
import { writeToDescriptor } from './output.js';

const ANY_WRITE_PERMISSION = 0o222n;
/** Where the system lists open descriptors. On Linux, `/dev/fd` is a link to the second form. */
const DESCRIPTORS = /^\/dev\/fd$|^\/proc\/\d+(\/task\/\d+)?\/fd$/;

/**
 * Replaces or creates a file, whole or not at all, and keeps its mode and owner. A link stays a
 * link. A device, a pipe or an open descriptor such as `/dev/stdout` is written to instead.
 */
export async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  try {
    const existing = statusIfThere(path);
    const target = linkTarget(path);
    if (isDescriptor(target)) return await writeToOpenFile(target, content, path);
    if (existing && !existing.isFile()) return await writeFile(path, content);
    // Renaming asks only for the folder's permission, so we check the file's own.
    if (existing && (existing.mode & ANY_WRITE_PERMISSION) === 0n) {
      throw new InputError(`${path}: the file is read-only`);
    }
    if (existing) accessSync(path, constants.W_OK);
    // The library takes a short write, as on a full disk, for success. `writeFile` does not.
    await writeFileAtomic(target, '', {
      tmpfileCreated: (draft) => writeFile(draft, content, { flag: 'r+' }),
    });
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Whether `replaceFile` would write to this path, which exists, and leave what it holds in place. */
export function isIrreplaceable(path: string): boolean {
  return onFile(path, () => !statusOf(path).isFile() || isDescriptor(linkTarget(path)));
}

/** Where a chain of links ends, or meets a descriptor. Unlike `realpath`, this needs no file there. */
function linkTarget(path: string): string {
  const isLink = linkStatusIfThere(path)?.isSymbolicLink();
  if (!isLink || isDescriptor(path)) return path;
  const target = readlinkSync(path);
  return linkTarget(isAbsolute(target) ? target : `${folderOf(path)}/${target}`);
}

function folderOf(path: string): string {
  return realpathSync.native(dirname(path));
}

function isDescriptor(path: string): boolean {
  return /^\d+$/.test(basename(path)) && DESCRIPTORS.test(folderOf(path));
}

/** Whoever opened the file has chosen between `>` and `>>`, and may write more after us. */
function writeToOpenFile(path: string, content: string | Uint8Array, name: string): Promise<void> {
  const descriptor = Number(basename(path));
  const stats = statusOf(path);
  const folder = folderOf(path);
  const isOurs = folder === '/dev/fd' || folder.startsWith(`${realpathSync.native('/proc/self')}/`);
  // Only the standard streams can wait for a busy pipe or terminal. Opened anew, any other waits too.
  const canShare = descriptor <= 2 || stats.isFile() || stats.isSocket();
  return isOurs && canShare
    ? writeToDescriptor(descriptor, content, name)
    : appendFile(path, content);
}
