import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The files of a folder, as name → text. */
export function readFolder(folder) {
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}

/** An output folder of `layout normalize`, parsed. */
export function readOutput(folder) {
  const files = readFolder(folder);
  const parseLines = (text) =>
    text
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return {
    records: parseLines(files['records.jsonl']),
    analysis: parseLines(files['analysis.jsonl']),
    manifest: JSON.parse(files['manifest.json']),
  };
}
