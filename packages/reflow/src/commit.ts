import { hasText } from './cursor.js';
import { type Emit, StructureReader } from './structure.js';
import { switchAt } from './switches.js';
import { findTrailerBlock } from './trailers.js';

/** Git ignores all that follows its scissors, and takes `---` for the start of a patch. */
const END_OF_MESSAGE = /^(?:\S+ -{8,40} >8 -{8}|---(?:\s|$)|diff --git )/;

const TRAILER = /^(?:[A-Za-z][\w-]*|BREAKING CHANGE): |^(?:Fixes|Closes|Resolves|Refs) #\d+$/;
const TRAILER_CONTINUATION = /^[ \t[]|^\(cherry picked from /;
/** These are trailers even with no blank line above them. */
const KNOWN_TRAILER =
  /^(?:(?:[A-Z][a-z]+-[\w-]+|Fixes|Closes|Resolves|Refs|Cc|Link|Bug|BREAKING CHANGE): |\(cherry picked )/;
/** These are trailers anywhere, as in the messages that a squash puts together. */
const CREDIT = /^[A-Z][\w-]*-[Bb]y: /;

/** What Git chooses from when `core.commentChar` is `auto`. */
const AUTOMATIC_COMMENT = /^[#;@!$%^&|:](?=[ \t]|$)/;

/** A commit message, cut as Git cuts it. */
export class CommitMessage {
  /** The lines above the scissors or the patch. */
  readonly #lines: readonly string[];
  readonly #commentChar: string;

  constructor(lines: readonly string[], commentChar: string) {
    const cut = lines.findIndex((line) => END_OF_MESSAGE.test(line));
    this.#lines = cut < 0 ? lines : lines.slice(0, cut);
    // Git's template ends with a comment: the scissors, or else the last line.
    const last = lines[cut] ?? lines.findLast(hasText) ?? '';
    this.#commentChar =
      commentChar === 'auto' ? (AUTOMATIC_COMMENT.exec(last)?.[0] ?? '#') : commentChar;
  }

  /** What `git interpret-trailers` would read. */
  get trailers(): string {
    const { first, end, isTrailers } = findTrailerBlock(this.#lines, this.#commentChar);
    return isTrailers ? this.#lines.slice(first, end).join('\n') : '';
  }

  /** Whether a line that started with this text would be a comment or a trailer. */
  isReserved(text: string): boolean {
    return this.#isComment(text) || KNOWN_TRAILER.test(text) || CREDIT.test(text);
  }

  /** Reads the body: what is between the subject and the trailers or the last paragraph. */
  read(emit: Emit, upTo: 'trailers' | 'last paragraph'): void {
    const lines = this.#lines;
    const subject = lines.findIndex((line) => this.#isWritten(line));
    const block = findTrailerBlock(lines, this.#commentChar);
    const end =
      block.isTrailers || upTo === 'last paragraph'
        ? block.first
        : this.#footerStart(subject, block.end);
    const reader = new StructureReader(lines, 'commit', {}, emit);
    for (let index = subject + 1; index < end; index++) {
      const isComment = this.#isComment(lines[index]) && !switchAt(lines[index], 'commit');
      if (isComment || CREDIT.test(lines[index])) reader.endParagraph();
      else reader.read(index);
    }
    reader.endParagraph();
  }

  #isComment(line: string): boolean {
    return line.startsWith(this.#commentChar);
  }

  #isWritten(line: string): boolean {
    return hasText(line) && !this.#isComment(line);
  }

  /** Where the lines start that people mean as trailers, though Git does not count them. */
  #footerStart(subject: number, end: number): number {
    let start = end;
    let topTrailer = end;
    for (let index = end - 1; index > subject; index--) {
      const line = this.#lines[index];
      if (!hasText(line)) break;
      if (KNOWN_TRAILER.test(line)) start = topTrailer = index;
      else if (TRAILER.test(line)) topTrailer = index;
      else if (!TRAILER_CONTINUATION.test(line) && !this.#isComment(line)) return start;
    }
    return topTrailer;
  }
}
