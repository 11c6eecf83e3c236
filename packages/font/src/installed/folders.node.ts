import { readdir, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';

const FONT_FILE = /\.(ttf|otf|ttc|otc|woff2?)$/i;

/** Where this system keeps fonts, with the user's own first. */
export function systemFolders(): string[] {
  const { env, platform } = process;
  const home = homedir();
  if (platform === 'win32') {
    return [
      join(env.LOCALAPPDATA || join(home, 'AppData/Local'), 'Microsoft/Windows/Fonts'),
      join(env.WINDIR || 'C:/Windows', 'Fonts'),
    ];
  }
  if (platform === 'darwin') {
    // Recent versions keep some fonts, such as PingFang, among their downloaded assets.
    const assets = [7, 8].map((n) => `/System/Library/AssetsV2/com_apple_MobileAsset_Font${n}`);
    return [join(home, 'Library/Fonts'), '/Library/Fonts', '/System/Library/Fonts', ...assets];
  }
  const own = env.XDG_DATA_HOME || join(home, '.local/share');
  const shared = [...(env.XDG_DATA_DIRS ?? '').split(':'), '/usr/local/share', '/usr/share'];
  return [
    join(own, 'fonts'),
    join(home, '.fonts'),
    ...shared.filter(Boolean).map((folder) => join(folder, 'fonts')),
  ];
}

/** The font files in and below some folders, each once. What cannot be read is left out. */
export async function fontFilesIn(folders: readonly string[]): Promise<string[]> {
  const files = new Set<string>();
  const visited = new Set<string>();

  async function visit(path: string): Promise<void> {
    const real = await realpath(path);
    const status = await stat(real);
    if (status.isFile() && FONT_FILE.test(path)) files.add(real);
    if (!status.isDirectory() || visited.has(real)) return;
    visited.add(real);
    const entries = await readdir(real, { withFileTypes: true });
    for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
      if (!entry.isFile()) await visit(join(real, entry.name)).catch(() => {});
      else if (FONT_FILE.test(entry.name)) files.add(join(real, entry.name));
    }
  }

  for (const folder of folders) await visit(folder).catch(() => {});
  return [...files];
}
