import { hasText } from './cursor.js';
import { type Emit, StructureReader } from './structure.js';

/** Git ignores all that follows its scissors, and takes `---` for the start of a patch. */
const END_OF_MESSAGE = /^(?:\S -{8,40} >8 -{8}|---$|diff --git )/;

const TRAILER = /^(?:[A-Za-z][\w-]*|BREAKING CHANGE): |^(?:Fixes|Closes|Resolves|Refs) #\d+$/;
const TRAILER_CONTINUATION = /^[ \t[]|^\(cherry picked from /;
/** These are trailers even with no blank line above them. */
const KNOWN_TRAILER =
  /^(?:(?:[A-Z][a-z]+-[\w-]+|Fixes|Closes|Resolves|Refs|Cc|Link|Bug|BREAKING CHANGE): |\(cherry picked )/;
/** These are trailers anywhere, as in the messages that a squash puts together. */
const CREDIT = /^[A-Z][\w-]*-[Bb]y: /;

export function startsLikeTrailer(text: string): boolean {
  return KNOWN_TRAILER.test(text) || CREDIT.test(text);
}

/** Reads the body of a commit message: what is between the subject and the trailers. */
export function readCommit(lines: readonly string[], emit: Emit): void {
  const cut = lines.findIndex((line) => END_OF_MESSAGE.test(line));
  const message = cut < 0 ? lines : lines.slice(0, cut);
  const subject = message.findIndex(isWritten);
  const end = trailersStart(message, subject);
  const reader = new StructureReader('commit', 0, emit);
  for (let index = subject + 1; index < end; index++) {
    const line = message[index];
    if (isGitComment(line) || CREDIT.test(line)) reader.flush();
    else reader.read(line, index);
  }
  reader.flush();
}

function isGitComment(line: string): boolean {
  return line.startsWith('#');
}

function isWritten(line: string): boolean {
  return hasText(line) && !isGitComment(line);
}

/** Trailers are the last paragraph, or the end of it. */
function trailersStart(message: readonly string[], subject: number): number {
  let start = message.length;
  let topTrailer = start;
  for (let index = message.findLastIndex(isWritten); index > subject; index--) {
    const line = message[index];
    if (!hasText(line)) break;
    if (KNOWN_TRAILER.test(line)) start = topTrailer = index;
    else if (TRAILER.test(line)) topTrailer = index;
    else if (!TRAILER_CONTINUATION.test(line) && !isGitComment(line)) return start;
  }
  return topTrailer;
}
