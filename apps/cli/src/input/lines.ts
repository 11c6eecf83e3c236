/** Whole lines. Each has its line end, but for the last of a file that has no final one. */
export interface Block {
  /** With `\n` line ends. */
  text: string;
  /** With the file's own line ends. */
  given: string;
  /** The number of its first line in the file, from 1. */
  line: number;
}

/** Turns each CRLF and lone CR into `\n`. */
export function unifyLineEnds(text: string): string {
  return text.includes('\r') ? text.split('\r\n').join('\n').split('\r').join('\n') : text;
}

export function countNewlines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The lines of a block's text, without their `\n`. */
export function splitLines(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
