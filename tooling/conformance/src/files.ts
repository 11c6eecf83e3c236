import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** Reads the test file with the last name of `path` from `folder`, plain or gzipped. */
export function readTestFile(folder: string, path: string): string {
  const file = join(folder, basename(path));
  if (existsSync(file)) return readFileSync(file, 'utf8');
  if (existsSync(`${file}.gz`)) return gunzipSync(readFileSync(`${file}.gz`)).toString('utf8');
  throw new Error(`${folder} has neither ${basename(path)} nor ${basename(path)}.gz`);
}

/** Reads a test file from `cache`, after downloading it from below `baseUrl` if it is not there. */
export async function fetchTestFile(baseUrl: string, cache: string, path: string): Promise<string> {
  const file = join(cache, path);
  if (!existsSync(file)) {
    const url = `${baseUrl.replace(/\/$/, '')}/${path}`;
    console.error(`downloading ${url}`);
    let content: string;
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      content = await response.text();
    } catch (cause) {
      const reason = (cause as Error).message;
      throw new Error(`cannot download ${url} (${reason}); pass a folder that has it`, { cause });
    }
    // Renamed into place, so that an interrupted run leaves no half of a file to be trusted later.
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.part`, content);
    renameSync(`${file}.part`, file);
  }
  return readFileSync(file, 'utf8');
}
