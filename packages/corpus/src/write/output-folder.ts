import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LayoutError } from '@layout/core';
import { FILES, GENERATOR } from '../format.js';
import { takeLock } from './lock.js';
import { identityOf } from './overlap.js';

/**
 * A run works in a hidden folder beside its target. It writes to `new` in there, moves an earlier
 * output to `old`, and moves `new` into place. A rename is atomic, so the target is never partial.
 */
const NEW = 'new';
const OLD = 'old';

const OUR_FILES = Object.values(FILES);
/** What Finder, Explorer and Dolphin leave in a folder that they show. It is nobody's work. */
const LITTER = ['.DS_Store', 'Thumbs.db', 'desktop.ini', '.directory'];
/** On a disk that cannot hold a file's attributes, macOS keeps them in `._NAME`. */
const DISPOSABLE = [...LITTER, ...[...LITTER, ...OUR_FILES].map((name) => `._${name}`)];

export interface Destination {
  /** The path as the user gave it, for messages. */
  out: string;
  /** Its physical path. */
  target: string;
  force: boolean;
}

/** Lets `fill` write the files into a folder, and makes it the target only if that succeeds. */
export async function writeFolder<T>(
  destination: Destination,
  fill: (folder: string) => Promise<T>,
): Promise<T> {
  const { out, target } = destination;
  const prefix = join(dirname(target), `.${basename(target)}.layout-`);
  mkdirSync(dirname(target), { recursive: true });
  const { onExit } = await import('signal-exit');
  const lock = await takeLock(`${prefix}lock`);
  if (!lock) throw refusal(out, 'another run is writing it');
  let work: string | undefined;
  const tidy = (): void => {
    if (work && existsSync(work)) clear(work, target);
  };
  const stopListening = onExit(tidy);
  try {
    clearAfterKilledRuns(prefix, target);
    checkReplaceable(destination);
    work = mkdtempSync(prefix);
    mkdirSync(join(work, NEW));
    const result = await fill(join(work, NEW));
    if (lock.isLost) throw refusal(out, 'another run took it over while this one was suspended');
    // The run may have taken hours, in which someone could have put a file there.
    checkReplaceable(destination);
    moveIntoPlace(work, target);
    return result;
  } finally {
    stopListening();
    try {
      tidy();
    } finally {
      await lock.release();
    }
  }
}

function moveIntoPlace(work: string, target: string): void {
  syncFolder(join(work, NEW));
  if (existsSync(target)) {
    chmodSync(join(work, NEW), statSync(target).mode);
    renameSync(target, join(work, OLD));
  }
  renameSync(join(work, NEW), target);
  syncFolder(dirname(target));
}

function refusal(out: string, reason: string): LayoutError {
  return new LayoutError('FOLDER_REFUSED', `${out}: ${reason}`);
}

function checkReplaceable({ out, target, force }: Destination): void {
  if (!existsSync(target)) return;
  const stats = statSync(target);
  if (!stats.isDirectory()) throw refusal(out, 'exists, and is not a folder');
  const entries = readdirSync(target, { withFileTypes: true }).filter(
    (entry) => !entry.isFile() || !DISPOSABLE.includes(entry.name),
  );
  if (entries.length > 0) {
    if (!hasOurManifest(target)) {
      throw refusal(
        out,
        'exists, and layout normalize did not write it, so even --force leaves it alone',
      );
    }
    const foreign = entries.find((entry) => !entry.isFile() || !OUR_FILES.includes(entry.name));
    if (foreign)
      throw refusal(
        out,
        `holds ${foreign.name}, which layout normalize did not write; move it away first`,
      );
    if (!force) throw refusal(out, 'holds an earlier output; add --force to replace it');
  }
  if (identityOf(target) === identityOf('.') || stats.dev !== statSync(dirname(target)).dev) {
    throw refusal(
      out,
      'the current folder or a mount point cannot be replaced; name a folder inside it',
    );
  }
  if (!isWritable(target)) throw refusal(out, 'is read-only; make it writable to replace it');
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Reads only the start of the manifest, since its list of skipped documents may be huge. */
function hasOurManifest(folder: string): boolean {
  const path = join(folder, FILES.manifest);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const file = openSync(path, 'r');
  const head = Buffer.alloc(256);
  readSync(file, head);
  closeSync(file);
  return new RegExp(`"generator":\\s*"${GENERATOR}"`).test(head.toString());
}

/** While we hold the lock, any work folder is a dead run's. Another user's is left to them. */
function clearAfterKilledRuns(prefix: string, target: string): void {
  for (const name of readdirSync(dirname(target))) {
    const path = join(dirname(target), name);
    const isWork = path.startsWith(prefix) && /^\w{6}$/.test(path.slice(prefix.length));
    if (isWork && isWritable(path)) clear(path, target);
  }
}

/** Removes a work folder. If its run stopped between the renames, the earlier output goes back. */
function clear(work: string, target: string): void {
  const betweenRenames = existsSync(join(work, OLD)) && existsSync(join(work, NEW));
  if (betweenRenames && !existsSync(target)) renameSync(join(work, OLD), target);
  // It may have been given the earlier output's permissions.
  if (existsSync(join(work, NEW))) chmodSync(join(work, NEW), 0o700);
  // Files go by name, never recursively, so that nothing but our own can be deleted.
  for (const folder of [join(work, OLD), join(work, NEW)].filter((path) => existsSync(path))) {
    for (const file of [...OUR_FILES, ...DISPOSABLE]) rmSync(join(folder, file), { force: true });
    rmdirSync(folder);
  }
  for (const file of DISPOSABLE) rmSync(join(work, file), { force: true });
  rmdirSync(work);
}

/** Makes the folder's entries outlast a power cut. Windows cannot open a folder to do so. */
function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } catch (error) {
    // Some network file systems have no such operation.
    if ((error as NodeJS.ErrnoException).code !== 'EINVAL') throw error;
  } finally {
    closeSync(folder);
  }
}
