import {
  parseBidiCharacterTest,
  parseBidiTest,
  parseBreakTest,
  parseEmojiTest,
} from '@layout/fixtures';
import { cellWidth, graphemeBoundaries } from '@layout/grapheme';
import { breakOpportunities } from '@layout/linebreak';
import { passesBidiCase } from './bidi.js';

export interface Outcome {
  passed: number;
  /** The line in the file of each case that failed. */
  failedLines: number[];
}

/** One of Unicode's test files. */
export interface Suite {
  /** Where it is below unicode.org/Public/. */
  path: string;
  run(file: string): Outcome;
}

function suite<Case extends { line: number }>(
  path: string,
  parse: (file: string) => Iterable<Case>,
  passes: (testCase: Case) => boolean,
): Suite {
  function run(file: string): Outcome {
    const outcome: Outcome = { passed: 0, failedLines: [] };
    for (const testCase of parse(file)) {
      if (passes(testCase)) outcome.passed++;
      else outcome.failedLines.push(testCase.line);
    }
    return outcome;
  }
  return { path, run };
}

export const SUITES: Suite[] = [
  suite(
    '18.0.0/ucd/auxiliary/LineBreakTest.txt',
    parseBreakTest,
    ({ text, breaks }) => breakOpportunities(text).join() === breaks.join(),
  ),
  suite(
    '18.0.0/ucd/auxiliary/GraphemeBreakTest.txt',
    parseBreakTest,
    ({ text, breaks }) => graphemeBoundaries(text).join() === breaks.join(),
  ),
  suite(
    '18.0.0/emoji/emoji-test.txt',
    parseEmojiTest,
    ({ text }) => graphemeBoundaries(text).length === 1 && cellWidth(text) === 2,
  ),
  suite('17.0.0/ucd/BidiTest.txt', parseBidiTest, passesBidiCase),
  suite('17.0.0/ucd/BidiCharacterTest.txt', parseBidiCharacterTest, passesBidiCase),
];
