import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { InvalidInput } from '../documents/inputs.js';
import type { Document } from '../documents/parse-document.js';
import {
  describeTreatment,
  FILES,
  GENERATOR,
  type RecordSource,
  type Totals,
  type Treatment,
} from '../format.js';
import { FileWriter } from './file-writer.js';
import { RecordThread } from './record-thread.js';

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
  #treatment: string;

  constructor(folder: string, corpusId: string, { steps, offsets }: Treatment) {
    this.#analysis = new FileWriter(this.#open(folder, FILES.analysis));
    this.#manifest = new FileWriter(this.#open(folder, FILES.manifest));
    this.#opening = `{"corpusId":${json(corpusId)},"documentId":`;
    const treatment = describeTreatment({ steps, offsets });
    // A record names its own rule and unit, so that it still makes sense when shards are joined.
    this.#treatment = `,${json(treatment).slice(1, -1)}`;
    const head = { formatVersion: steps ? 2 : 1, generator: GENERATOR, corpusId, ...treatment };
    this.#manifest.write(`${json(head, null, 2).slice(0, -'\n}'.length)},\n  "skipped": [`);
    // Made here, so that the thread cannot add a file to a folder that a signal has just cleared.
    this.#open(folder, FILES.records);
    this.#records = new RecordThread({ path: join(folder, FILES.records), steps, offsets });
  }

  add(document: Document): void {
    const { documentId, analysisText, analysisJson, source, spans, spansByField, fields } =
      document;
    const opening = `${this.#opening}${json(documentId)}`;
    this.#analysis.write(`${opening},"analysisText":${analysisJson ?? json(analysisText)}}\n`);
    let tail = `"source":${formatSource(source)}`;
    if (spans !== undefined) tail += `,"spans":${spans}`;
    if (spansByField !== undefined) tail += `,"spansByField":${spansByField}`;
    if (fields !== undefined) tail += `,"fields":${fields}`;
    this.#records.add(opening + this.#treatment, analysisText, `${tail}}\n`);
    this.documents++;
  }

  skip({ file = '-', line, code, reason }: InvalidInput): void {
    const comma = this.#skipped++ > 0 ? ',' : '';
    this.#manifest.write(`${comma}\n    ${json({ file, line: line ?? null, code, reason })}`);
  }

  /** Whether more documents would pile up in memory. */
  get isBehind(): boolean {
    return this.#records.isBehind;
  }

  catchUp(): Promise<void> {
    return this.#records.catchUp();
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

function formatSource(source: RecordSource): string {
  const { sha256, encoding, byteOrderMark, lineEnds, lineEndRuns } = source;
  return (
    `{"sha256":${json(sha256)},"encoding":${json(encoding)},"byteOrderMark":${byteOrderMark},` +
    `"lineEnds":{"lf":${lineEnds.lf},"crlf":${lineEnds.crlf},"cr":${lineEnds.cr}}` +
    (lineEndRuns ? `,"lineEndRuns":${json(lineEndRuns)}}` : '}')
  );
}
