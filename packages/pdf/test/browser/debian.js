// The fonts and tools that .ci/run installs.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const installed = (path) => readFileSync(join('/usr/share/fonts', path));

export const noto = (name) => installed(`truetype/noto/Noto${name}-Regular.ttf`);
export const amiri = (name) => installed(`opentype/fonts-hosny-amiri/Amiri${name}.ttf`);
export const GARAMOND = installed('opentype/ebgaramond/EBGaramond12-Regular.otf');
export const CJK = installed('opentype/noto/NotoSansCJK-Regular.ttc');
export const PNG_EMOJI = installed('truetype/noto/NotoColorEmoji.ttf');

/** Runs a tool on a file named `input` with these bytes, and gives its output. A failure throws. */
export function runOn(bytes, commandLine) {
  const [tool, ...args] = commandLine.split(' ');
  const cwd = mkdtempSync(join(tmpdir(), 'layout-pdf-'));
  try {
    writeFileSync(join(cwd, 'input'), bytes);
    return execFileSync(tool, args, { cwd, maxBuffer: Infinity, stdio: 'pipe' });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
