import {
  chmodSync,
  closeSync,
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
import { errorCode, InputError } from '../../errors.js';
import { FILES, GENERATOR } from './format.js';
import { identityOf } from './overlap.js';

/**
 * A run works in a hidden folder beside its target. It writes to `new` in there, moves an earlier
 * output to `old`, and moves `new` into place. A rename is atomic, so the target is never partial.
 */
const NEW = 'new';
const OLD = 'old';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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
  const { target } = destination;
  const prefix = `.${basename(target)}.layout-`;
  mkdirSync(dirname(target), { recursive: true });
  clearAfterKilledRuns(target, prefix);
  checkReplaceable(destination);
  const work = mkdtempSync(join(dirname(target), `${prefix}${process.pid}-`));
  const stop = (signal: NodeJS.Signals): void => {
    clear(work, target);
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    mkdirSync(join(work, NEW));
    const result = await fill(join(work, NEW));
    syncFolder(join(work, NEW));
    // The run may have taken hours, in which someone could have put a file there.
    checkReplaceable(destination);
    if (existsSync(target)) {
      chmodSync(join(work, NEW), statSync(target).mode);
      renameSync(target, join(work, OLD));
    }
    renameSync(join(work, NEW), target);
    syncFolder(dirname(target));
    return result;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
    clear(work, target);
  }
}

function checkReplaceable({ out, target, force }: Destination): void {
  if (!existsSync(target)) return;
  const refusal = (reason: string): InputError => new InputError(`${out}: ${reason}`);
  const stats = statSync(target);
  if (!stats.isDirectory()) throw refusal('exists, and is not a folder');
  const entries = readdirSync(target, { withFileTypes: true });
  if (entries.length > 0) {
    if (!hasOurManifest(target)) {
      throw refusal(
        'exists, and layout normalize did not write it, so even --force leaves it alone',
      );
    }
    const foreign = entries.find(
      (entry) => !entry.isFile() || !Object.values(FILES).includes(entry.name),
    );
    if (foreign)
      throw refusal(
        `holds ${foreign.name}, which layout normalize did not write; move it away first`,
      );
    if (!force) throw refusal('holds an earlier output; add --force to replace it');
  }
  if (identityOf(target) === identityOf('.') || stats.dev !== statSync(dirname(target)).dev) {
    throw refusal(
      'the current folder or a mount point cannot be replaced; name a folder inside it',
    );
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

function clearAfterKilledRuns(target: string, prefix: string): void {
  for (const name of readdirSync(dirname(target))) {
    const owner = name.startsWith(prefix) && /^(\d+)-\w{6}$/.exec(name.slice(prefix.length));
    if (owner && !isAnotherRun(Number(owner[1]))) clear(join(dirname(target), name), target);
  }
}

function isAnotherRun(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists. In a container, each run may get the same ID.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Removes a work folder. If its run stopped between the renames, the earlier output goes back. */
function clear(work: string, target: string): void {
  const betweenRenames = existsSync(join(work, OLD)) && existsSync(join(work, NEW));
  if (betweenRenames && !existsSync(target)) renameSync(join(work, OLD), target);
  // Files go by name, never recursively, so that nothing but our own can be deleted.
  for (const folder of [join(work, OLD), join(work, NEW)].filter((path) => existsSync(path))) {
    for (const file of Object.values(FILES)) rmSync(join(folder, file), { force: true });
    rmdirSync(folder);
  }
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
    if (errorCode(error) !== 'EINVAL') throw error;
  } finally {
    closeSync(folder);
  }
}
