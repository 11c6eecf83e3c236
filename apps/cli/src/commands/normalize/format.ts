// Format 1 of the output folder, which docs/corpus.md defines. Fields may be added. None may be
// removed, renamed or given another meaning.
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { type OffsetUnit, RULE_NAME } from '@layout/normalize';
import type { ContentError } from '../../errors.js';
import type { Document } from './documents.js';
import { FileWriter } from './file-writer.js';
import { RecordThread } from './record-thread.js';
import type { RecordTotals } from './record-writer.js';
import type { Source } from './sources.js';

export const GENERATOR = 'layout normalize';
export const FILES = {
  records: 'records.jsonl',
  analysis: 'analysis.jsonl',
  manifest: 'manifest.json',
};

export interface Totals extends RecordTotals {
  documents: number;
  skipped: number;
}

const json = JSON.stringify;

/** Writes the three files as documents arrive, and keeps nothing but the totals. */
export class CorpusWriter {
  documents = 0;
  #skipped = 0;
  #files: number[] = [];
  #records: RecordThread;
  #analysis: FileWriter;
  #manifest: FileWriter;
  #opening: string;
  #ruleAndUnit: string;

  constructor(folder: string, corpusId: string, offsetUnit: OffsetUnit) {
    this.#analysis = new FileWriter(this.#open(folder, FILES.analysis));
    this.#manifest = new FileWriter(this.#open(folder, FILES.manifest));
    this.#opening = `{"corpusId":${json(corpusId)},"documentId":`;
    // A record names its own rule and unit, so that it still makes sense when shards are joined.
    this.#ruleAndUnit = `,"rule":${json(RULE_NAME)},"offsetUnit":${json(offsetUnit)}`;
    const head = { formatVersion: 1, generator: GENERATOR, corpusId, rule: RULE_NAME, offsetUnit };
    this.#manifest.write(`${json(head, null, 2).slice(0, -'\n}'.length)},\n  "skipped": [`);
    // Opened here, so that the thread cannot add a file to a folder that a signal has just cleared.
    this.#records = new RecordThread({ file: this.#open(folder, FILES.records), unit: offsetUnit });
  }

  add({ id, analysisText, analysisJson, origin, spans, fields }: Document): void {
    const opening = `${this.#opening}${json(id)}`;
    this.#analysis.write(`${opening},"analysisText":${analysisJson ?? json(analysisText)}}\n`);
    let tail = `"source":${formatOrigin(origin)}`;
    if (spans !== undefined) tail += `,"spans":${spans}`;
    if (fields !== undefined) tail += `,"fields":${fields}`;
    this.#records.add(opening + this.#ruleAndUnit, analysisText, `${tail}}\n`);
    this.documents++;
  }

  skip({ name }: Source, { line, fault: { code, reason } }: ContentError): void {
    const comma = this.#skipped++ > 0 ? ',' : '';
    this.#manifest.write(`${comma}\n    ${json({ file: name, line: line ?? null, code, reason })}`);
  }

  /** Resolves once more documents can be added without piling up in memory. */
  ready(): Promise<void> {
    return this.#records.ready();
  }

  /** Resolves once the disk has everything. */
  async finish(): Promise<Totals> {
    await this.#analysis.finish();
    const { changedDocuments, ...counts } = await this.#records.finish();
    const skipped = this.#skipped;
    const totals = { documents: this.documents, changedDocuments, skipped, ...counts };
    const totalsJson = json(totals, null, 2).replaceAll('\n', '\n  ');
    this.#manifest.write(`${skipped > 0 ? '\n  ' : ''}],\n  "totals": ${totalsJson}\n}\n`);
    await this.#manifest.finish();
    return totals;
  }

  /** Lets go of the thread and the files, finished or not. */
  async close(): Promise<void> {
    await this.#records.stop();
    for (const file of this.#files) closeSync(file);
  }

  #open(folder: string, name: string): number {
    const file = openSync(join(folder, name), 'wx');
    this.#files.push(file);
    return file;
  }
}

function formatOrigin({ sha256, encoding, byteOrderMark, lineEnds }: Document['origin']): string {
  return (
    `{"sha256":"${sha256}","encoding":"${encoding}","byteOrderMark":${byteOrderMark},` +
    `"lineEnds":{"lf":${lineEnds.lf},"crlf":${lineEnds.crlf},"cr":${lineEnds.cr}}}`
  );
}
