// Licences and generated files read as prose, but other tools check them byte for byte.

import { hasText } from './cursor.js';
import { anyOf } from './patterns.js';

/** The set phrases of a licence. A comment that only speaks of one has none of them. */
const LEGAL = anyOf([
  /\b(?:Copyright|COPYRIGHT)\b|\bcopyright:? (?:\(c\)|\d{4})|©|\([Cc]\) \d{4}|\bSPDX-/,
  /@(?:licen[cs]e|copyright|preserve)\b|\b[Ll]icen[cs]ed (?:under|to)\b|\bLICEN[CS]E\b/,
  /\b(?:under|terms of|governed by) [^.]{0,60}\b[Ll]icen[cs]e\b|\b(?:Public|the|The) Licen[cs]e\b/,
  /\bPermission (?:is hereby|to use)|\bRedistributions? |\bis free software|\bWARRANT[YI]/,
  /\babove copyright notice|\b[Aa]ll [Rr]ights [Rr]eserved|\b(?:in|into|to) the public domain/,
]);

/** What a file says of itself, and not of a value that something generates. */
const GENERATED = anyOf([
  /@generated\b|<auto-?generated|\bdo not (?:edit|modify)(?: this file| by hand| manually|[.!]|$)/,
  /\b(?:file|code|module|header) (?:is |was |has been )?(?:auto-?|automatically |machine[- ])?generated\b/,
  /^(?:auto-?|automatically |machine[- ])generated\b|^generated (?:by|from|with|using|file|code)\b/,
]);

/** A comment at the left edge, in any of our languages, and the same in Markdown. */
const COMMENT = /^(?:[#;%]+|\/\/[/!]?|\/\*[*!]*| \*|--+|<!--|""")[ \t]*/;
const HTML_COMMENT = /^<!--[ \t]*/;

/** The notice is at the top, or below a few lines such as a package clause. */
const MAX_LINES_ABOVE_NOTICE = 5;
const MAX_NOTICE_LINE = 400;

/** Whether these lines, which are those of a comment without its markers, hold a licence. */
export function isLicence(lines: readonly string[]): boolean {
  return LEGAL.test(lines.join(' ').replace(/[ \t]+/g, ' '));
}

/** Whether a file says at its top that a program wrote it. */
export function isGenerated(lines: readonly string[], isMarkdown: boolean): boolean {
  let others = 0;
  let inBlock = false;
  for (const line of lines) {
    const marker = (isMarkdown ? HTML_COMMENT : COMMENT).exec(line)?.[0];
    if (marker !== undefined || inBlock) {
      const text = line.slice(marker?.length, MAX_NOTICE_LINE).trim();
      if (GENERATED.test(text.toLowerCase()) && !/^generated/.test(text)) return true;
      inBlock = (inBlock || /^(?:\/\*|<!--)/.test(line)) && !/\*\/|-->/.test(line);
    } else if (hasText(line) && ++others > MAX_LINES_ABOVE_NOTICE) {
      break;
    }
  }
  return false;
}
