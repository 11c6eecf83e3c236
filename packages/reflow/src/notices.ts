// Licences and generated files read as prose, but other tools check them byte for byte.

import { hasText } from './cursor.js';
import { anyOf } from './patterns.js';
import { startsWithSmallLetter } from './prose.js';

/** The set phrases of a licence. A comment that only speaks of one has none of them. */
const LEGAL = anyOf([
  /\b(?:Copyright|COPYRIGHT)\b|\bcopyright:? (?:\(c\)|\d{4})|©|\([Cc]\) \d{4}|\bSPDX-/,
  /@(?:licen[cs]e|copyright|preserve)\b|\b[Ll]icen[cs]ed (?:under|to)\b|\bLICEN[CS]E\b/,
  /\b(?:under|terms of|governed by) [^.]{0,60}\b[Ll]icen[cs]e\b|\b(?:Public|the|The) Licen[cs]e\b/,
  /\bPermission (?:is hereby|to use)|\bRedistributions? |\bis free software|\bWARRANT[YI]/,
  /\babove copyright notice|\b[Aa]ll [Rr]ights [Rr]eserved|\b(?:in|into|to) the public domain/,
  /\b(?:[Dd]istributed|[Rr]eleased) (?:under|in the hope)\b|\bdisclaims copyright|["“]AS IS["”]/,
  /^ ?(?:[A-Z][\w.-]* ){1,3}Licen[cs]e\b|\b[Pp]roprietary and [Cc]onfidential|\bUnauthori[sz]ed copying/,
]);

/** What a file says of itself, and not of a value that something generates. In small letters. */
const GENERATED = anyOf([
  /@generated\b|<auto-?generated|^(?:auto[- ]?|automatically |machine[- ])generated\b/,
  /(?:^|\bthis |: )(?:source )?(?:file|code|module|header|class) (?:\w+ ){0,3}(?:auto-?|machine-)?generated\b/,
  /\b(?:file|code|module|header) (?:is|was|has been) (?:auto[- ]?|automatically |machine[- ])?generated\b/,
  /\bthis is (?:an? )?(?:auto[- ]?|automatically |machine[- ])?generated\b/,
  /\b(?:do not|don't) (?:edit|modify)(?: this file| by hand| manually| directly|[.!]| -|$)/,
  /\b(?:changes|edits|modifications) (?:\w+ ){0,5}(?:will|may) be (?:lost|overwritten)/,
]);
/** Only at the start of a sentence is this about the file. */
const GENERATED_BY = /^generated (?:automatically )?(?:by|from|with|using|file|code)\b/i;

/** A comment at the left edge, in any of our languages, and the same in Markdown. */
const COMMENT = /^(?:[#;%]+|\/\/[/!]?|\/\*[*!]*| \*|--+|<!--|"""|''')[ \t]*/;
const MARKDOWN_COMMENT = /^(?:<!--|\[[^\]]*\]: (?:#|<>) [("])[ \t]*/;
/** A comment or a docstring that goes on in the next line, and the end of one. */
const BLOCK_START = /^(?:\/\*|<!--|"""|''')/;
const BLOCK_END = /\*\/|-->|"""|'''/;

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
  let above = '';
  const frontMatterEnd = isMarkdown && lines[0] === '---' ? lines.indexOf('---', 1) : -1;
  for (const [index, line] of lines.entries()) {
    const inFrontMatter = index <= frontMatterEnd;
    const marker = (isMarkdown && !inFrontMatter ? MARKDOWN_COMMENT : COMMENT).exec(line)?.[0];
    if (marker !== undefined || inBlock) {
      const text = line.slice(marker?.length, MAX_NOTICE_LINE).trim();
      if (saysGenerated(text, above)) return true;
      above = text;
      inBlock = inBlock
        ? !BLOCK_END.test(line)
        : BLOCK_START.test(line) && !BLOCK_END.test(line.slice(2));
    } else if (!inFrontMatter && hasText(line) && ++others > MAX_LINES_ABOVE_NOTICE) {
      break;
    }
  }
  return false;
}

function saysGenerated(text: string, above: string): boolean {
  const goesOn = startsWithSmallLetter(text) && /[a-z,]$/.test(above) && above.includes(' ');
  return GENERATED.test(text.toLowerCase()) || (!goesOn && GENERATED_BY.test(text));
}
