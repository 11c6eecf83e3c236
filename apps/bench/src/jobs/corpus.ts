import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  closeSync,
  createReadStream,
  mkdtempSync,
  openSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { udhrCodes, udhrParagraphs } from '@layout/fixtures';
import { BIN } from '../commands.js';
import type { Result } from '../job.js';
import { texts } from '../texts.js';

/** The input and the output together take about four times this on disk. */
const BYTES = Number(process.env.CORPUS_MB ?? 1000) * 1e6;
const TARGET_PEAK_MB = 300;
const PARAGRAPHS_PER_DOCUMENT = 4;
const MESS = ['  ', '\t', ' \xa0'];

const WORDS_PER_SPAN = 25;

const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())))`;

interface Run {
  job: string;
  flags: string[];
  /** The file that must have a line for each document. Standard output goes to `printed`. */
  result: 'out/records.jsonl' | 'printed';
  /** Names the documents. */
  kind: string;
  paragraphs: string[];
  /** The fields of a document, but for its ID. */
  fieldsOf(text: string): object;
  bytes: number;
  megabytesPerSecond: number;
}

/** Several scripts, with a run to collapse every 25 words. */
function messyParagraphs(): string[] {
  let count = 0;
  const replace = (): string => (++count % 25 === 0 ? MESS[count % MESS.length] : ' ');
  return [texts.ASCII, texts.Latin, texts.Cyrillic, texts.CJK, texts.emoji]
    .flatMap((make) => make())
    .map((paragraph) => paragraph.replace(/ /g, replace));
}

const plainFields = (text: string): object => ({ text, year: 1948 });

/** A task as Label Studio exports it, with a span on one word in 25. Offsets are UTF-16. */
function labelStudioFields(text: string): object {
  const result = [...text.matchAll(/\S+/g)]
    .filter((_, index) => index % WORDS_PER_SPAN === 0)
    .map(({ 0: word, index: start }) => ({
      value: { start, end: start + word.length, text: word, labels: ['ORG'] },
      id: `region-${start}`,
      from_name: 'label',
      to_name: 'text',
      type: 'labels',
      origin: 'manual',
    }));
  return { annotations: [{ completed_by: 1, result, was_cancelled: false }], data: { text } };
}

/** Writes documents with about a kilobyte of text, and returns their number. */
function writeInput(path: string, { paragraphs, fieldsOf, bytes }: Run): number {
  const samples = paragraphs.map((_, index) =>
    JSON.stringify(fieldsOf(paragraphs.slice(index, index + PARAGRAPHS_PER_DOCUMENT).join('\n'))),
  );
  let id = 0;
  do {
    const lines = samples.map((fields) => `{"id":"doc-${id++}",${fields.slice(1)}\n`);
    appendFileSync(path, lines.join(''));
  } while (statSync(path).size < bytes);
  return id;
}

async function countLines(path: string): Promise<number> {
  let count = 0;
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    for (let at = 0; (at = chunk.indexOf('\n', at) + 1) > 0;) count++;
  }
  return count;
}

function normalize(
  folder: string,
  flags: string[],
): { seconds: number; usage: NodeJS.ResourceUsage } {
  const printed = openSync(join(folder, 'printed'), 'w');
  const args = ['--import', REPORT_USAGE, BIN, 'normalize', '--jsonl', 'corpus.jsonl', ...flags];
  const started = performance.now();
  const child = spawnSync(process.execPath, args, {
    cwd: folder,
    stdio: ['ignore', printed, 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - started) / 1000;
  closeSync(printed);
  if (child.status !== 0) throw new Error(String(child.stderr));
  return { seconds, usage: JSON.parse(String(child.output[3])) as NodeJS.ResourceUsage };
}

async function measure(run: Run): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'layout-corpus-'));
  try {
    const input = join(folder, 'corpus.jsonl');
    const documents = writeInput(input, run);
    const { seconds, usage } = normalize(folder, run.flags);
    if ((await countLines(join(folder, run.result))) !== documents) {
      throw new Error('the output lacks some documents');
    }

    const megabytes = statSync(input).size / 1e6;
    const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
    const peak = (usage.maxRSS * 1024) / 1e6;
    const ratio = megabytes / seconds / run.megabytesPerSecond;
    return {
      job: run.job,
      input: `${megabytes.toFixed(0)} MB ${run.kind}`,
      peer: `${run.megabytesPerSecond} MB/s`,
      ratio,
      amounts: [1000 * seconds],
      spread: [ratio, ratio],
      target: 1,
      note:
        `${(megabytes / seconds).toFixed(1)} MB/s (${(megabytes / cpuSeconds).toFixed(1)} by CPU time) ` +
        `in one run of ${documents} documents, ` +
        `peak ${peak.toFixed(0)} MB (${peak < TARGET_PEAK_MB ? 'meets' : 'MISSES'} ${TARGET_PEAK_MB})`,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function* run(): AsyncIterable<Result> {
  const toFolder: Run = {
    job: 'layout normalize --out',
    flags: ['--out', 'out'],
    result: 'out/records.jsonl',
    kind: 'JSONL',
    paragraphs: messyParagraphs(),
    fieldsOf: plainFields,
    bytes: BYTES,
    megabytesPerSecond: 25,
  };
  yield measure(toFolder);
  yield measure({
    ...toFolder,
    job: 'layout normalize --steps',
    flags: [...toFolder.flags, '--steps', 'invisible,nfkc,whitespace'],
    kind: 'of udhr',
    paragraphs: udhrCodes().flatMap(udhrParagraphs),
    bytes: BYTES / 5,
    megabytesPerSecond: 15,
  });
  const printed: Run = {
    ...toFolder,
    job: 'layout normalize --print jsonl',
    flags: ['--print', 'jsonl'],
    result: 'printed',
  };
  yield measure(printed);
  const fields = ['--text-field', 'data.text', '--spans-field', 'annotations.*.result'];
  yield measure({
    ...printed,
    flags: [...printed.flags, ...fields, '--offsets', 'utf16'],
    kind: 'of Label Studio tasks',
    fieldsOf: labelStudioFields,
    bytes: BYTES / 5,
  });
}
