// What gives a line a meaning of its own inside a paragraph. Each test takes a line without its
// prefixes and without blanks at either end.

import { blockAt } from './blocks.js';
import { startsWithElement } from './elements.js';
import { anyOf, isAllWords } from './patterns.js';

/** `•◦‣⁃▪●○` and the other markers that CommonMark does not know, or not in mid-paragraph. */
const PLAIN_MARKER =
  /^(?:[\u2022\u25e6\u2023\u2043\u25aa\u25cf\u25cb:~]|(?:\d{1,3}|[a-z])[.)]|\((?:\d{1,2}|[a-z]|[ivx]{2,4})\))(?=[ \t]|$)/;
const CHECKBOX = /^\[[ xX]\](?=[ \t]|$)/;

/** The tags of JSDoc and LDoc with their modifiers, and those of Doxygen, LaTeX and Sphinx. */
const DOC_TAG = anyOf([
  /^@[A-Za-z][\w-]*[?!:]?(?:\[[^\]]{0,80}\])?(?=[ \t{(]|$)/,
  /^\\(?:t?param(?:\[[a-z, ]{2,7}\])?|brief|details|returns?|retval|throws|note|warning|see|sa|pre|post|item(?:\[[^\]]{0,80}\])?|(?:end)?(?:code|verbatim))(?=[ \t{]|$)/,
  /^:(?:param|type|returns?|rtype|raises):?(?=[ \t]|$)/,
]);
const EXAMPLE_TAG = /^[@\\](?:examples?(?:If)?|usage|code|verbatim|dot|startuml)\b/;
/** `NOTE:` and `FIXME(name):`. */
const LABEL = /^(?:[A-Z]{4,10}|BUG|XXX|Deprecated)(?:\([^ )]{1,40}\))?:(?=[ \t]|$)/;
/** An entry of a GNU ChangeLog, `file.c (name):`, or a further one for the same file, `(name):`. */
const CHANGE_LOG_FILE = /^[\w./-]+(?:, [\w./-]+)*(?: \([^()]+\)|\.\w+:)/;
export const CHANGE_LOG_NAME =
  /^\([^\s()]{1,80}(?:, [^\s()]{1,80}){0,20}\)(?: ?[<[][^:]{1,80})?:(?=[ \t]|$)/;

const DEFINITION = /^\[(?:[^\\[\]]|\\.){1,999}\]:/;
const DESTINATION_AND_TITLE = /^[ \t]*[^ \t]+(?:[ \t]+(?:"[^"]*"|'[^']*'|\([^()]*\)))?$/;

const STANDALONE_START = anyOf([
  // Table rows, drawings, Python's string quotes, and the headings of RDoc and AsciiDoc.
  /^(?:[|\u2500-\u257f]|\+[-=]{2}|[-=*]{4}|"""$|'''$|={2,6} |= [A-Z])/,
  // Admonitions, alerts, abbreviations, attributes and template tags.
  /^(?::::|(?:!!!|\?\?\?\+?) |\[![\w-]+\](?![([])|\*\[[^\]]+\]:|\{[:%]|\{\{[<%])/,
]);
/** Attributes or a template's variable, a LaTeX command, and a field of reStructuredText. */
const WHOLE_LINE_MARKUP = anyOf([
  /^\{(?!@).*\}$/,
  /^\\(?:[A-Za-z]+\*?[{[].*[}\]]|maketitle|tableofcontents|(?:new|clear)page|par)$/,
  /^:(?!param|type|returns?|rtype|raises)[\w -]+:(?:[ \t]|$)/,
]);
const ORNAMENT = /^[-=_*+~#|: \t]*$/;
/** The fitter would end a paragraph at these. */
const OTHER_LINE_BREAK = /[\v\f\x85\u2028\u2029]/;

/** Starts of words that mean something at the start of a line, besides the patterns above. */
const MARKUP_START =
  /^(?:[#>;%\u3000]|\.\.(?: |$)|\/[/*]|\*\/|```|~~~|(?:[-=_*+~:]+|\$\$|@@|\d{1,9}[.)])(?: |$))/;

/** The length of a list marker that only people would see, or 0. */
export function plainMarkerLength(line: string): number {
  return PLAIN_MARKER.exec(line)?.[0].length ?? 0;
}

export function checkboxLength(line: string): number {
  return CHECKBOX.exec(line)?.[0].length ?? 0;
}

export function docTagLength(line: string): number {
  return isAllWords(line) ? 0 : (DOC_TAG.exec(line)?.[0].length ?? 0);
}

/** Whether code follows this tag. */
export function isExampleTag(line: string): boolean {
  return EXAMPLE_TAG.test(line);
}

export function startsWithLabel(line: string): boolean {
  return LABEL.test(line);
}

export function startsChangeLogEntry(line: string): boolean {
  return line[0] === '(' && CHANGE_LOG_NAME.test(line);
}

export function namesChangedFile(line: string): boolean {
  return CHANGE_LOG_FILE.test(line);
}

/** Whether this starts a link definition or a footnote, and whether it may go on below. */
export function definitionAt(line: string): 'whole' | 'partial' | undefined {
  const label = DEFINITION.exec(line)?.[0];
  if (label === undefined) return undefined;
  return DESTINATION_AND_TITLE.test(line.slice(label.length)) ? 'whole' : 'partial';
}

/** Whether this line may be the start of a longer definition, or the title of the one above. */
export function definitionGoesOn(above: string, line: string): boolean {
  return definitionAt(line) === 'partial' || (/^["'(]/.test(line) && !!definitionAt(above));
}

/** The `--- | ---` under the first row of a table. */
export function isTableDelimiter(line: string): boolean {
  return /^[-|+: \t]+$/.test(line) && /\||-\+-/.test(line) && line.includes('-');
}

/** Whether this line is joined to neither of its neighbours. */
export function standsAlone(line: string): boolean {
  if (isAllWords(line)) return line === '';
  return (
    STANDALONE_START.test(line) ||
    WHOLE_LINE_MARKUP.test(line) ||
    ORNAMENT.test(line) ||
    OTHER_LINE_BREAK.test(line) ||
    checkboxLength(line) === line.length
  );
}

/**
 * Markdown's hard breaks, and the `::` before a literal block. Unlike the other tests, this one
 * needs the blanks at the end.
 */
export function endsInHardBreak(line: string): boolean {
  return /(?: {2}|(?:\\|::|<br ?\/?>) ?)$/.test(line.slice(-8));
}

/** Whether a line that started with this text could be taken for more than text. */
export function startsLikeMarkup(text: string): boolean {
  // This is asked at every word, and most start with a letter and a small letter.
  if (/^[A-Za-z][a-z]/.test(text)) return LABEL.test(text);
  return (
    MARKUP_START.test(text) ||
    STANDALONE_START.test(text) ||
    PLAIN_MARKER.test(text) ||
    DOC_TAG.test(text) ||
    LABEL.test(text) ||
    CHANGE_LOG_NAME.test(text) ||
    DEFINITION.test(text) ||
    startsWithElement(text) ||
    blockAt(text, true) !== undefined
  );
}
