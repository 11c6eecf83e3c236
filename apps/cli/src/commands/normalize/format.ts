// Format 1 of the output folder, which docs/corpus.md defines. Fields may be added. None may be
// removed, renamed or given another meaning.
import { join } from 'node:path';
import { type Change, createNormalizer, type OffsetUnit, RULE_NAME } from '@layout/normalize';
import type { ContentError } from '../../errors.js';
import type { Document } from './documents.js';
import { FileWriter } from './file-writer.js';
import type { Source } from './sources.js';

export const GENERATOR = 'layout normalize';
export const FILES = {
  records: 'records.jsonl',
  analysis: 'analysis.jsonl',
  manifest: 'manifest.json',
};

/** A document's changes are written a slice of text at a time: it may have millions. */
const SLICE_LENGTH = 1 << 16;

const json = JSON.stringify;

/** Writes the three files as documents arrive, and keeps nothing but the totals. */
export class CorpusWriter {
  readonly totals = {
    documents: 0,
    changedDocuments: 0,
    skipped: 0,
    changedRuns: 0,
    removedCodePoints: 0,
    analysisLength: 0,
    canonicalLength: 0,
  };
  #records: FileWriter;
  #analysis: FileWriter;
  #manifest: FileWriter;
  #corpusId: string;
  #unit: OffsetUnit;

  constructor(folder: string, corpusId: string, offsetUnit: OffsetUnit) {
    this.#records = new FileWriter(join(folder, FILES.records));
    this.#analysis = new FileWriter(join(folder, FILES.analysis));
    this.#manifest = new FileWriter(join(folder, FILES.manifest));
    this.#corpusId = corpusId;
    this.#unit = offsetUnit;
    const head = { formatVersion: 1, generator: GENERATOR, corpusId, rule: RULE_NAME, offsetUnit };
    this.#manifest.write(`${json(head, null, 2).slice(0, -'\n}'.length)},\n  "skipped": [`);
  }

  add({ id, analysisText, canonicalText, origin, spans, fields }: Document): void {
    const ids = `"corpusId":${json(this.#corpusId)},"documentId":${json(id)}`;
    this.#analysis.write(`{${ids},"analysisText":${json(analysisText)}}\n`);

    // A record names its own rule and unit, so that it still makes sense when shards are joined.
    let record = `{${ids},"rule":"${RULE_NAME}","offsetUnit":"${this.#unit}"`;
    record += `,"canonicalText":${json(canonicalText)},"changes":[`;
    const normalizer = createNormalizer({ offsets: this.#unit });
    let comma = '';
    for (let start = 0; start < analysisText.length; start += SLICE_LENGTH) {
      const slice = analysisText.slice(start, start + SLICE_LENGTH);
      const last = start + SLICE_LENGTH >= analysisText.length;
      for (const change of (last ? normalizer.end(slice) : normalizer.push(slice)).changes) {
        record += comma + formatChange(change);
        comma = ',';
      }
      if (last) break;
      this.#records.write(record);
      record = '';
    }
    const counts = normalizer.counts();
    const changed = counts.changedRuns > 0;
    record += `],${json({ changed, ...counts, source: origin }).slice(1, -1)}`;
    if (spans !== undefined) record += `,"spans":${spans}`;
    if (fields !== undefined) record += `,"fields":${fields}`;
    this.#records.write(`${record}}\n`);

    this.totals.documents++;
    this.totals.changedDocuments += Number(changed);
    this.totals.changedRuns += counts.changedRuns;
    this.totals.removedCodePoints += counts.removedCodePoints;
    this.totals.analysisLength += counts.analysisLength;
    this.totals.canonicalLength += counts.canonicalLength;
  }

  skip({ name }: Source, { line, fault }: ContentError): void {
    const comma = this.totals.skipped++ > 0 ? ',' : '';
    this.#manifest.write(`${comma}\n    ${json({ file: name, line: line ?? null, ...fault })}`);
  }

  finish(): void {
    const totals = json(this.totals, null, 2).replaceAll('\n', '\n  ');
    this.#manifest.write(`${this.totals.skipped > 0 ? '\n  ' : ''}],\n  "totals": ${totals}\n}\n`);
    for (const file of [this.#records, this.#analysis, this.#manifest]) file.finish();
  }
}

function formatChange({ analysis, canonical, replaced }: Change): string {
  return (
    `{"analysis":{"start":${analysis.start},"end":${analysis.end}},` +
    `"canonical":{"start":${canonical.start},"end":${canonical.end}},"replaced":${json(replaced)}}`
  );
}
