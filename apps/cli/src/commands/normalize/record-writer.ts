// The part of each record in format 1 that comes from normalizing its text.
import {
  type Change,
  createNormalizer,
  type NormalizationCounts,
  type OffsetUnit,
} from '@layout/normalize';
import type { FileWriter } from './file-writer.js';
import { inParts } from './parts.js';

/** A document may have millions of changes, so its record is not built whole. */
const LONGEST_UNWRITTEN = 1 << 16;

const json = JSON.stringify;

export interface RecordTotals extends NormalizationCounts {
  changedDocuments: number;
}

/** Normalizes texts into a file of records, and keeps nothing but the totals. */
export class RecordWriter {
  readonly totals: RecordTotals = {
    changedDocuments: 0,
    changedRuns: 0,
    removedCodePoints: 0,
    analysisLength: 0,
    canonicalLength: 0,
  };
  #file: FileWriter;
  #unit: OffsetUnit;

  constructor(file: FileWriter, unit: OffsetUnit) {
    this.#file = file;
    this.#unit = unit;
  }

  /** Writes the changes, the canonical text and the counts between a record's `head` and `tail`. */
  add(head: string, analysisText: string, tail: string): void {
    const normalizer = createNormalizer({ offsets: this.#unit });
    let record = `${head},"changes":[`;
    let canonicalText = '';
    let comma = '';
    for (const part of inParts(normalizer, analysisText)) {
      canonicalText += part.text;
      for (const change of part.changes) {
        record += comma + formatChange(change);
        comma = ',';
      }
      if (record.length < LONGEST_UNWRITTEN) continue;
      this.#file.write(record);
      record = '';
    }
    const counts = normalizer.counts();
    this.#file.write(
      `${record}],"canonicalText":${json(canonicalText)},${formatCounts(counts)},${tail}`,
    );
    this.#count(counts);
  }

  #count(counts: NormalizationCounts): void {
    const { totals } = this;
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

function formatChange({ analysis, canonical, replaced }: Change): string {
  return (
    `{"analysis":{"start":${analysis.start},"end":${analysis.end}},` +
    `"canonical":{"start":${canonical.start},"end":${canonical.end}},"replaced":${json(replaced)}}`
  );
}
