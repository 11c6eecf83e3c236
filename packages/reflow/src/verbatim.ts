// Stretches of lines that belong to another language than the text around them. CommonMark takes
// them for paragraphs, and to find most of them one has to look ahead.

import { hasText } from './cursor.js';
import { declaresEncoding, startsToolInput } from './directives.js';
import { maskInlineMarkup } from './inline.js';
import { isLicence } from './notices.js';
import type { TextKind } from './paragraph.js';
import { startAlike } from './prose.js';

/** Is told that the lines from `first` up to `end` stay as they are. */
type Keep = (first: number, end: number) => void;

/** Tags that have code between them. The groups are the sign of a closing tag, and the name. */
const PAIRED_TAGS = [
  /\{\{[<%] *(\/?) *([\w./-]+)/g,
  // What a condition or a loop of Liquid holds is text.
  /\{%-? *(end|)(?!if|unless|for\b|case)(\w+)/g,
  /(?<!`)<(\/?)(pre)(?=[\s>]|$)/gi,
  /<(?=\/|code[^<>]*>[ \t]*$)(\/?)(code)\b/g,
  /\\(?:begin|(end))\{(?!document\})([\w*]+)\}/g,
];

/** Brackets that hold code, if they are on different lines. Within a line they are never broken. */
const BRACKETS = [
  ['{{', '}}'],
  ['{%', '%}'],
  ['\\[', '\\]'],
  ['<![CDATA[', ']]>'],
];

const DEFINITION = /^([ \t>]*)[:~][ \t]+\S/;
/** reStructuredText's explicit markup, such as a directive. */
const EXPLICIT_MARKUP = /^[ \t]*\.\.(?:[ \t]|$)/;
const INDENT_AND_BULLET = /^\s*(?:(?:[-*+]|\d+[.)])\s+)?/;
const TITLE_UNDERLINE = /^[ \t]*(?:\^{4,}|~{4,}|"{4,}|\*{4,}|\+{4,}|#{4,})$/;

/** For each line, a number above 0 if it stays as it is. */
export function findVerbatim(lines: readonly string[], kind: TextKind): Int32Array {
  // Stretches may nest, so only their ends are marked, and the marks are summed afterwards.
  const depths = new Int32Array(lines.length + 1);
  const keep: Keep = (first, end) => {
    depths[first]++;
    depths[end]--;
  };
  findTagPairs(lines, keep);
  findBrackets(lines, keep);
  findRows(lines, kind, keep);
  if (kind === 'comment' && isLicence(lines)) keep(0, lines.length);
  if (kind === 'comment') findToolInput(lines, keep);
  else findTerms(lines, keep);
  if (kind !== 'markdown') findRestructuredText(lines, keep);
  for (let index = 1; index < depths.length; index++) depths[index] += depths[index - 1];
  return depths;
}

function findTagPairs(lines: readonly string[], keep: Keep): void {
  const open = new Map<string, number[]>();
  lines.forEach((line, index) => {
    if (!/[{<]/.test(line)) return;
    for (const pattern of PAIRED_TAGS) {
      for (const [tag, closes, name] of line.matchAll(pattern)) {
        const key = tag[0] + name.toLowerCase();
        const starts = open.get(key) ?? [];
        open.set(key, starts);
        if (!closes) starts.push(index);
        else if (starts.length > 0) keep(starts.pop() ?? index, index + 1);
      }
    }
  });
  // The other tags need no end. A selection may stop before that of a LaTeX environment.
  for (const [key, [first]] of open) {
    if (key[0] === '\\' && lines[first]?.trimStart().startsWith('\\')) keep(first, lines.length);
  }
}

function findBrackets(lines: readonly string[], keep: Keep): void {
  for (const [opener, closer] of BRACKETS) {
    let first = -1;
    lines.forEach((line, index) => {
      if (first >= 0 && line.includes(closer)) {
        keep(first, index + 1);
        first = -1;
      }
      if (line.includes(opener) && line.lastIndexOf(opener) > line.lastIndexOf(closer)) {
        first = index;
      }
    });
  }
}

/** Neighbours that have cells between bars, or that start with the same word in a comment. */
function findRows(lines: readonly string[], kind: TextKind, keep: Keep): void {
  const hasCells = (line: string): boolean =>
    line.includes(' | ') && maskInlineMarkup(line).includes(' | ');
  for (let index = 1; index < lines.length; index++) {
    const [above, below] = [lines[index - 1].trim(), lines[index].trim()];
    if ((hasCells(above) && hasCells(below)) || (kind === 'comment' && startAlike(above, below))) {
      keep(index - 1, index + 1);
    }
  }
}

/** The terms of a definition list have a line each, above a `:` and at most one blank line. */
function findTerms(lines: readonly string[], keep: Keep): void {
  const indentOf = (line: string): number => line.search(/[^ \t>]/);
  lines.forEach((line, index) => {
    const indent = DEFINITION.exec(line)?.[1].length;
    if (indent === undefined || index === 0) return;
    const end = indentOf(lines[index - 1]) < 0 ? index - 1 : index;
    let first = end;
    for (; first > 0 && !DEFINITION.test(lines[first - 1]); first--) {
      const termIndent = indentOf(lines[first - 1]);
      if (termIndent < 0 || termIndent > indent) break;
    }
    keep(first, end);
  });
}

/** Directives, the literal block after `::`, and titles whose underline Markdown does not know. */
function findRestructuredText(lines: readonly string[], keep: Keep): void {
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const isDirective = EXPLICIT_MARKUP.test(line);
    if (isDirective || line.trimEnd().endsWith('::')) {
      const indent = line.length - line.replace(INDENT_AND_BULLET, '').length;
      let end = index + 1;
      while (end < lines.length && (!hasText(lines[end]) || lines[end].search(/\S/) > indent))
        end++;
      keep(isDirective ? index : index + 1, end);
      index = end - 1;
    } else if (index > 0 && TITLE_UNDERLINE.test(line) && line.length >= lines[index - 1].length) {
      keep(index - 1, index + 1);
    }
  }
}

function findToolInput(lines: readonly string[], keep: Keep): void {
  const first = lines.findIndex(startsToolInput);
  if (first >= 0) keep(first, lines.length);
  // Breaking the line above it would push the declaration out of sight.
  if (lines.length > 1 && declaresEncoding(lines[1])) keep(0, 1);
  // An attribute in Rust may cut a fenced example in two. We cannot tell which side is code.
  if (lines.filter((line) => /^[ \t]*```[^`]*$/.test(line)).length % 2 === 1) keep(0, lines.length);
}
