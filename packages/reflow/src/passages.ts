// To CommonMark, any two lines of text are one paragraph. People also write statements, fields and
// commands a line each. This cuts a paragraph wherever it is not plain that the text runs on.

import { trimBlankEnd } from './cursor.js';
import { maskInlineMarkup } from './inline.js';
import { docTagLength } from './markers.js';
import type { Passage, TextKind } from './paragraph.js';
import {
  endsInFunctionWord,
  endsOpen,
  endsSentence,
  hasStop,
  isProseLine,
  isSettingOrCommand,
  labelLength,
  startsWithCapital,
  startsWithFunctionWord,
  startsWithSmallLetter,
  startsWithVerb,
} from './prose.js';

/** Lines of a paragraph, from `start` up to `end`, with their text as one masked line. */
interface Stretch {
  start: number;
  end: number;
  text: string;
  isProse: boolean;
}

/**
 * How a line stands to the one above. Apart from what is not prose, and so never changes, it
 * depends on the words that meet alone. A second pass therefore finds it again.
 */
type Seam = 'joined' | 'doubtful' | 'cut';

const BOLD_LABEL = /^(\*\*|__)\p{Lu}[^*_]{1,40}(?::\1|\1:)/u;

/** Outside comments, more text than this with no stop is the start of a sentence, and no title. */
const LONGEST_TITLE = 50;

/** The parts of a paragraph that are each one run of prose. */
export function findPassages(paragraph: Passage): Passage[] {
  const { first, contents, within } = paragraph;
  const lines = readLines(paragraph);
  const seams = lines.map((line, index) => index > 0 && seamOf(lines[index - 1], line, within));
  const stretches = joinWhere(lines, (index) => seams[index] === 'joined');
  const isDoubtful = new Set(lines.filter((_, i) => seams[i] === 'doubtful').map((l) => l.start));
  return joinWhere(stretches, (index) => {
    const below = stretches[index];
    return isDoubtful.has(below.start) && isOneSentence(stretches[index - 1], below, within);
  })
    .filter((stretch) => mayChange(stretch, contents[stretch.start], within))
    .map(({ start, end }) => ({
      ...paragraph,
      first: first + start,
      contents: contents.slice(start, end),
    }));
}

/** Lines that share a code span or an inline tag count as one. */
function readLines({ contents, within }: Passage): Stretch[] {
  const texts = contents.map(trimBlankEnd);
  const masked = maskInlineMarkup(texts.join(' '));
  const lines: Stretch[] = [];
  let [start, from, to] = [0, 0, -1];
  texts.forEach(({ length }, index) => {
    to += length + 1;
    if (to < masked.length && masked[to] !== ' ') return;
    const text = masked.slice(from, to).replace(/[ \t]+/g, ' ');
    const above = lines.at(-1);
    const isAwaited = above ? endsOpen(above.text) : docTagLength(texts[0]) > 0;
    const isProse = within !== 'comment' || isProseLine(text, isAwaited);
    lines.push({ start, end: index + 1, text, isProse });
    [start, from] = [index + 1, to + 1];
  });
  return lines;
}

function seamOf(above: Stretch, below: Stretch, within: TextKind): Seam {
  if (BOLD_LABEL.test(below.text)) return 'cut';
  if (endsOpen(above.text)) return 'joined';
  const inComment = within === 'comment';
  const isLoneName = !below.isProse && !below.text.includes(' ');
  if (inComment && (above.text.endsWith(':') || isLoneName)) return 'cut';
  // A title in bold may well end in a stop.
  if (above.text.endsWith('**') && startsWithCapital(below.text)) return 'cut';
  const isField = labelLength(below.text) > 0;
  if (endsSentence(above.text)) {
    const startsSentence = below.isProse && !(inComment && startsWithSmallLetter(below.text));
    return above.isProse && startsSentence && !isField ? 'joined' : 'cut';
  }
  if (!inComment && /[:;]$/.test(above.text.slice(-1)) && !isField) return 'joined';
  const mayStart =
    startsWithCapital(below.text) || (inComment && /^(?:[A-Z]|see )/.test(below.text));
  return isField || mayStart ? 'doubtful' : 'joined';
}

/**
 * A capital or a label below a line with no stop may start a statement or a field. It may also be
 * a name or a colon in the middle of a sentence, if the writer is seen to end sentences with stops.
 */
function isOneSentence(above: Stretch, below: Stretch, within: TextKind): boolean {
  if (!above.isProse) return false;
  const isCapital = startsWithCapital(below.text);
  const isField = labelLength(below.text) > 0;
  // A name such as `HTTP` has its capital wherever it stands, so less is asked of it.
  if (!isCapital && !isField) return hasStop(below.text) || endsInFunctionWord(above.text);
  if (!hasStop(below.text) || (isField && /^[*_]*\p{Lu}/u.test(below.text))) return false;
  // Such a word has a capital only where a sentence starts, or a title that is being quoted.
  if (isCapital && (startsWithFunctionWord(below.text) || startsWithVerb(below.text)))
    return within !== 'comment' && endsInFunctionWord(above.text);
  return (
    endsInFunctionWord(above.text) ||
    hasStop(above.text) ||
    (within !== 'comment' && above.text.replaceAll(' ', '').length > LONGEST_TITLE)
  );
}

/** Whether this part of a paragraph is prose. A field or a tag with one word after it is not. */
function mayChange({ text, isProse }: Stretch, firstLine: string, within: TextKind): boolean {
  const label = docTagLength(firstLine) > 0 ? text.indexOf(' ') : labelLength(text);
  const isBareField = label > 0 && /^ [!-~]+$/.test(text.slice(label));
  return isProse && !isBareField && !(within === 'comment' && isSettingOrCommand(text));
}

/** Makes one stretch of each row of them that `joinsAbove` holds together. */
function joinWhere(stretches: Stretch[], joinsAbove: (index: number) => boolean): Stretch[] {
  const joined: Stretch[] = [];
  stretches.forEach((stretch, index) => {
    if (index === 0 || !joinsAbove(index)) return void joined.push({ ...stretch });
    const last = joined[joined.length - 1];
    last.end = stretch.end;
    last.text += ` ${stretch.text}`;
    last.isProse &&= stretch.isProse;
  });
  return joined;
}
