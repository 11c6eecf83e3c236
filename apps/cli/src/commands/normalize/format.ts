// Format 1 of the output folder, which docs/corpus.md defines. Fields may be added. None may be
// removed, renamed or given another meaning.
import { join } from 'node:path';
import {
  type Change,
  createNormalizer,
  type NormalizationCounts,
  type OffsetUnit,
  RULE_NAME,
} from '@layout/normalize';
import type { ContentError } from '../../errors.js';
import type { Document } from './documents.js';
import { FileWriter } from './file-writer.js';
import { inParts } from './parts.js';
import type { Source } from './sources.js';

export const GENERATOR = 'layout normalize';
export const FILES = {
  records: 'records.jsonl',
  analysis: 'analysis.jsonl',
  manifest: 'manifest.json',
};

/** A document may have millions of changes, so its record is not built whole. */
const LONGEST_UNWRITTEN = 1 << 16;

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
  #opening: string;
  #ruleAndUnit: string;
  #unit: OffsetUnit;

  constructor(folder: string, corpusId: string, offsetUnit: OffsetUnit) {
    this.#records = new FileWriter(join(folder, FILES.records));
    this.#analysis = new FileWriter(join(folder, FILES.analysis));
    this.#manifest = new FileWriter(join(folder, FILES.manifest));
    this.#opening = `{"corpusId":${json(corpusId)},"documentId":`;
    // A record names its own rule and unit, so that it still makes sense when shards are joined.
    this.#ruleAndUnit = `,"rule":${json(RULE_NAME)},"offsetUnit":${json(offsetUnit)}`;
    this.#unit = offsetUnit;
    const head = { formatVersion: 1, generator: GENERATOR, corpusId, rule: RULE_NAME, offsetUnit };
    this.#manifest.write(`${json(head, null, 2).slice(0, -'\n}'.length)},\n  "skipped": [`);
  }

  add({ id, analysisText, origin, spans, fields }: Document): void {
    const opening = `${this.#opening}${json(id)}`;
    const analysisJson = json(analysisText);
    this.#analysis.write(`${opening},"analysisText":${analysisJson}}\n`);

    const normalizer = createNormalizer({ offsets: this.#unit });
    let record = `${opening}${this.#ruleAndUnit},"changes":[`;
    let canonicalText = '';
    let comma = '';
    for (const part of inParts(normalizer, analysisText)) {
      canonicalText += part.text;
      for (const change of part.changes) {
        record += comma + formatChange(change);
        comma = ',';
      }
      if (record.length < LONGEST_UNWRITTEN) continue;
      this.#records.write(record);
      record = '';
    }
    const counts = normalizer.counts();
    record += `],"canonicalText":${counts.changedRuns > 0 ? json(canonicalText) : analysisJson}`;
    record += `,${formatCounts(counts)},"source":${formatOrigin(origin)}`;
    if (spans !== undefined) record += `,"spans":${spans}`;
    if (fields !== undefined) record += `,"fields":${fields}`;
    this.#records.write(`${record}}\n`);
    this.#count(counts);
  }

  skip({ name }: Source, { line, fault: { code, reason } }: ContentError): void {
    const comma = this.totals.skipped++ > 0 ? ',' : '';
    this.#manifest.write(`${comma}\n    ${json({ file: name, line: line ?? null, code, reason })}`);
  }

  finish(): void {
    const totals = json(this.totals, null, 2).replaceAll('\n', '\n  ');
    this.#manifest.write(`${this.totals.skipped > 0 ? '\n  ' : ''}],\n  "totals": ${totals}\n}\n`);
    for (const file of [this.#records, this.#analysis, this.#manifest]) file.finish();
  }

  #count(counts: NormalizationCounts): void {
    const { totals } = this;
    totals.documents++;
    totals.changedDocuments += Number(counts.changedRuns > 0);
    totals.changedRuns += counts.changedRuns;
    totals.removedCodePoints += counts.removedCodePoints;
    totals.analysisLength += counts.analysisLength;
    totals.canonicalLength += counts.canonicalLength;
  }
}

// For small objects of a known shape, templates are several times as fast as `JSON.stringify`.

function formatCounts(counts: NormalizationCounts): string {
  return (
    `"changed":${counts.changedRuns > 0},"changedRuns":${counts.changedRuns},` +
    `"removedCodePoints":${counts.removedCodePoints},` +
    `"analysisLength":${counts.analysisLength},"canonicalLength":${counts.canonicalLength}`
  );
}

function formatOrigin({ sha256, encoding, byteOrderMark, lineEnds }: Document['origin']): string {
  return (
    `{"sha256":"${sha256}","encoding":"${encoding}","byteOrderMark":${byteOrderMark},` +
    `"lineEnds":{"lf":${lineEnds.lf},"crlf":${lineEnds.crlf},"cr":${lineEnds.cr}}}`
  );
}

function formatChange({ analysis, canonical, replaced }: Change): string {
  return (
    `{"analysis":{"start":${analysis.start},"end":${analysis.end}},` +
    `"canonical":{"start":${canonical.start},"end":${canonical.end}},"replaced":${json(replaced)}}`
  );
}
