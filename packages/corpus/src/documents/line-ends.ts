// Between a text as it was given and its analysis text: no byte-order mark, and `\n` line ends.
import type { Span } from '@layout/core';
import { clean } from '@layout/normalize';
import type { LineEnd, RecordSource } from '../format.js';

const MARK = '\ufeff';
const SPELLINGS = { lf: '\n', crlf: '\r\n', cr: '\r' };

export function toAnalysisText(given: string): string {
  const unmarked = given.startsWith(MARK) ? given.slice(1) : given;
  return unmarked.includes('\r') ? unmarked.split(/\r\n?/).join('\n') : unmarked;
}

/** Adds what `toAnalysisText` takes away to what is known of a source. */
export function describeSource(given: string, sha256: string, encoding: string): RecordSource {
  const lineEnds = { lf: 0, crlf: 0, cr: 0 };
  const runs: [LineEnd, number][] = [];
  for (const kind of eachLineEnd(given)) {
    lineEnds[kind]++;
    const last = runs.at(-1);
    if (last?.[0] === kind) last[1]++;
    else runs.push([kind, 1]);
  }
  const lineEndRuns = runs.length > 1 ? runs : undefined;
  return { sha256, encoding, byteOrderMark: given.startsWith(MARK), lineEnds, lineEndRuns };
}

function* eachLineEnd(text: string): Generator<LineEnd> {
  // Two plain searches are several times as fast as one pattern.
  let cr = text.indexOf('\r');
  let lf = text.indexOf('\n');
  while (cr >= 0 || lf >= 0) {
    const kind = cr < 0 || (lf >= 0 && lf < cr) ? 'lf' : lf === cr + 1 ? 'crlf' : 'cr';
    if (kind !== 'lf') cr = text.indexOf('\r', cr + 1);
    if (kind !== 'cr') lf = text.indexOf('\n', lf + 1);
    yield kind;
  }
}

/**
 * The text as it was given, or `undefined` if the record does not say enough. Only a CRLF moves
 * offsets, so for those alone it does not matter which of the others were CR and which LF.
 */
export function restoreGiven(
  analysisText: string,
  { lineEnds, lineEndRuns, byteOrderMark }: RecordSource,
  needs: 'offsets' | 'text',
): string | undefined {
  const mark = byteOrderMark ? MARK : '';
  if (lineEndRuns) {
    const ends = lineEndRuns.flatMap(([kind, count]) => Array(count).fill(SPELLINGS[kind]));
    return (
      mark +
      analysisText
        .split('\n')
        .map((line, index) => line + (ends[index] ?? ''))
        .join('')
    );
  }
  const [kind = 'lf', other] = (['crlf', 'lf', 'cr'] as const).filter((each) => lineEnds[each] > 0);
  if (other && (kind === 'crlf' || needs === 'text')) return undefined;
  return mark + (kind === 'lf' ? analysisText : analysisText.split('\n').join(SPELLINGS[kind]));
}

/** On the way in, only the CR of a CRLF goes: a span that holds just the LF keeps the line end. */
export function mapToAnalysis(given: string, analysisText: string): (span: Span) => Span {
  if (given.length === analysisText.length) return (span) => span;
  return clean(given, [{ pattern: /^\ufeff|\r(?=\n)/, replacement: '' }]).toCanonical;
}

/** On the way back, a line end stands for all of its CRLF. */
export function mapFromAnalysis(given: string): (span: Span) => Span {
  return clean(given, [{ pattern: /^\ufeff|\r(\n)/, replacement: '$1' }]).toSource;
}
