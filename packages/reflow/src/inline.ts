import type { Span } from '@layout/core';
import { CHANGE_LOG_NAME } from './markers.js';
import { anyOf } from './patterns.js';

/** Where a line break is not the same as a space. */
const EXACT = anyOf([
  // A link's `<destination>`, and its title in each of three kinds of quotes.
  /\]\(\s?<[^<>]*>/,
  /"(?<=\]\(\S{0,999}\s+")(?:[^"\\]|\\.){0,999}"(?=\s?\))/,
  /'(?<=\]\(\S{0,999}\s+')(?:[^'\\]|\\.){0,999}'(?=\s?\))/,
  /\((?<=\]\(\S{0,999}\s+\()[^()]*\)(?=\s?\))/,
  // An image's description, and the value of an attribute.
  /!\[(?:[^[\]]|\[[^[\]]*\]){0,999}\]/,
  /=(?<=<[A-Za-z][^<>]{0,999})(?:"[^"]{0,999}"|'[^']{0,999}')/,
]);

const BRACES = /\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\}){0,400}\}){0,400}\}/.source;

/** TeX's maths. With blanks inside its dollar signs it needs an operator, or it may be money. */
const MATHS = anyOf([
  /\$(?<![\w\\$`]\$)(?![\s$`.,;:)'"])[^$`]{1,400}\$(?<![\s\\("']\$)(?:(?=(?:th|st|s)\b)|(?![\w${(`]))/,
  /\$(?<![^\s(]\$) (?=[^$`]{0,100}[=+<>^_\\])[^$`]{1,100} \$(?![\w${(`])/,
  /\$\$(?<!`\$\$)[^$`]{1,400}\$\$|\$`(?<!`\$`)[^`$]{1,400}`\$(?!`)|\\\((?:(?!\\\().){1,400}?\\\)/,
]);

/** A link's target with blanks in it, as in `[a](@ref b)`. A title may start a line. */
const LINK_TARGET =
  /\]\((?<=(?<![\w\])])\[[^[\]]{0,999}\]\()(?![^\s()]* ["'(])(?:[^()]|\([^()]{0,200}\)){1,400}\)/;

/** What other tools read as one word. */
const UNBREAKABLE = anyOf([
  EXACT,
  MATHS,
  LINK_TARGET,
  CHANGE_LOG_NAME,
  // An inline tag, an attribute list, and a block tag's modifiers, type and optional name.
  new RegExp(`(?=\\{[@:])${BRACES}|^@[\\w-]+(?:\\[[^\\]]*\\]| ?${BRACES}(?: \\[[^\\]]*\\])?)`),
  // Template tags, wiki links, and the references of XML doc comments.
  /\{\{(?:(?!\{\{).){0,999}?\}\}|\{%(?:(?!\{%).){0,999}?%\}|\[\[[^[\]]*\]\]/,
  /<(?:see|seealso|(?:type)?param(?:ref)?|exception) [^<>]*>/,
  /\\verb(?:\|[^|]*\||\+[^+]*\+|![^!]*!)/,
]);

/**
 * What a break between two Chinese or Japanese characters would spoil: a link's destination or
 * label, a tag, a URL up to the punctuation after it, and the domain of an address.
 */
const NAMES =
  /\]\([^()]*\)|\[[^[\]]*\](?!\()|<[^<>]*>|(?::\/\/|www\.|\w@)[^ \u3000-\u303f\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f]*/;

const URL_OR_TAG = /\b[a-z]{2,8}:\/\/[!-~]*[\w/#=]|<(?:code|tt|c)>[^<]{0,200}<\/\w+>|<a [^<>]*>/;

/** Whatever the patterns above find has one of these. */
const MAY_HAVE_MARKUP = /^\(|[[\]<{\\@$]|:\/\/|www\./;

/** Marks for the offsets of a paragraph. */
export const NO_BREAK = 2;
export const NO_TIGHT_BREAK = 1;

/** Markdown's code spans: each ends at the next run of as many backticks as began it. */
export function codeSpans(text: string): Span[] {
  if (!text.includes('`')) return [];
  const lastOfLength = new Map<number, number>();
  for (const run of text.matchAll(/`+/g)) lastOfLength.set(run[0].length, run.index);

  const spans: Span[] = [];
  let start = 0;
  let openLength = 0;
  for (const { 0: run, index } of text.matchAll(/`+/g)) {
    if (openLength === 0) {
      const length = text[index - 1] === '\\' ? run.length - 1 : run.length;
      if ((lastOfLength.get(length) ?? 0) > index) [start, openLength] = [index, length];
    } else if (run.length === openLength) {
      spans.push({ start, end: index + run.length });
      openLength = 0;
    }
  }
  return spans;
}

/** Whether a code span goes on past the end of each of these lines. */
export function endsInCodeSpan(lines: readonly string[]): boolean[] {
  const spans = codeSpans(lines.join('\n'));
  let lineEnd = -1;
  let next = 0;
  return lines.map((line) => {
    lineEnd += line.length + 1;
    while (next < spans.length && spans[next].end <= lineEnd) next++;
    return next < spans.length && spans[next].start < lineEnd;
  });
}

/** Whether joining these lines would change a link or an attribute. */
export function needsItsLineBreaks(lines: readonly string[]): boolean {
  const text = lines.join('\n');
  return spansOf(EXACT, text).some(({ start, end }) => text.slice(start, end).includes('\n'));
}

export function unbreakableSpans(text: string): Span[] {
  return spansOf(UNBREAKABLE, text);
}

export function htmlTags(text: string): Span[] {
  return spansOf(/<[A-Za-z][\w-]* [^<>]*>/, text);
}

function spansOf(pattern: RegExp, text: string): Span[] {
  if (!MAY_HAVE_MARKUP.test(text)) return [];
  return Array.from(text.matchAll(new RegExp(pattern, 'g')), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
}

/** The text with zeros in place of its code spans, inline tags and URLs, which hold no sentence. */
export function maskInlineMarkup(text: string): string {
  const spans = [...codeSpans(text), ...unbreakableSpans(text), ...spansOf(URL_OR_TAG, text)];
  let masked = '';
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (end > masked.length) masked = (masked + text.slice(masked.length, start)).padEnd(end, '0');
  }
  return masked + text.slice(masked.length);
}

/** For each offset, the kind of break that would change inline markup there, or 0. */
export function fragileOffsets(text: string): Uint8Array {
  const marks = new Uint8Array(text.length);
  for (const { start, end } of codeSpans(text)) marks.fill(NO_TIGHT_BREAK, start + 1, end);
  for (const { start, end } of spansOf(NAMES, text)) marks.fill(NO_TIGHT_BREAK, start + 1, end);
  for (const { start, end } of unbreakableSpans(text)) marks.fill(NO_BREAK, start + 1, end);
  return marks;
}
