// Lines of a comment that well-known tools read. `prose.ts` protects those of any tool, by what they
// lack. These are known for certain, so the text around one is refilled, and no break ever makes one.

import { anyOf, isAllWords } from './patterns.js';

/** Directives that may be all words. */
const KEYWORD_DIRECTIVE = anyOf([
  /^(?:istanbul|c8|v8|hadolint|yamllint|ReSharper|clang-format) (?:ignore|disable|enable|restore|o(?:n|ff)\b)/,
  /^(?:eslint|js[hl]int|noinspection|shellcheck|liquibase|rollback|nocov|noqa|nosec|nolint)\b/,
  /^(?:NOLINT|NOSONAR|NOPMD|LCOV_|CHECKSTYLE|SPDX-|IWYU )/,
  /^(?:globals?|exported) [\w$]+(?:[:,]| \*\/|$)|^falls? ?thr(?:ough|u)\b|^#?endregion\b|^#?region [A-Z]/,
]);

/** The others. Each has a sign that `isAllWords` does not allow. */
const DIRECTIVE = anyOf([
  // `+optional`, `syntax=…`, `rubocop:disable`, `:nodoc:`, `frozen_string_literal: true`.
  /^\+[a-z]|^[a-z][\w.-]*(?:=\S|:[\w[]|: +[^ ]+(?: \*\/)?$)|^:[a-z-]+:$/,
  // `prettier-ignore`, `pylint: disable=…`, `yaml-language-server: $schema=…`.
  /^[a-z][\w/-]*(?:-|: ?)(?:disable|enable|ignore|skip|suppress|nocheck|env\b|o(?:n|ff)\b|[\w$-]+=)/,
  /^(?:type|pragma|mypy|pyright|ruff|flake8|c[sS]pell|webpack[A-Z]\w+|RUN|CHECK[\w-]*|ANCHOR\w*): /,
  /^name: \w+ :|^(?:syntax|escape|check) ?=|^want ["`]|^changeset \S+:|^\$(?:Flow|Id:)/,
  // `compile-flags: …`, and RDoc's `call-seq:` and `label:: text`.
  /^[a-z]+(?:-[a-z]+)+:(?: |$)|^[^ :]+ *::(?: |$)/,
  // What compilers, bundlers and test runners read, and doc tags that take the rest of their line.
  /^[@#]__[A-Z_]+__|^@(?:[A-Z]|ts-|jsx|flow\b|generated\b|[a-z]+-(?:environment|ignore|suppress))/,
  /^@(?:import|export|inherit)|^@(?:type|satisfies|license|include|useDynLib|rdname|family)\b/,
  /^[@\\](?:(?:sub)*section|page|(?:def|addto|in)group|file|fn|copydoc|snippet)[ \t]/,
  // Editors' settings, folds and cells, and banners such as `Options ----`.
  /-\*-.*-\*-|(?:^| )vim?: ?\w|^MARK: |^%%|\{\{\{\d?$|[-=*#~]{3}(?: \*\/)?$/,
  // Licence scanners read these.
  /^(?:Copyright|\xa9) ?(?:\([Cc]\)|\xa9|\d{4})/,
]);

/** Python and Ruby read this on the first two lines of a file. */
const ENCODING = /coding[:=][ \t]*[\w.-]/;

/** Only this much of a line is judged, which bounds the time that the patterns can take. */
const MAX_LINE = 400;

/** Whether a tool reads this line of a comment. It has no marker and no blanks at either end. */
export function isDirective(line: string): boolean {
  const start = line.slice(0, MAX_LINE);
  if (KEYWORD_DIRECTIVE.test(start)) return true;
  return !isAllWords(start) && (DIRECTIVE.test(start) || declaresEncoding(start));
}

export function declaresEncoding(line: string): boolean {
  return ENCODING.test(line);
}

/** Whether a tool reads the rest of the comment: a Go example's output, or PEP 723's metadata. */
export function startsToolInput(line: string): boolean {
  return /^[ \t]*(?:(?:[Uu]nordered )?[Oo]utput:|\/\/\/ script$|\{@snippet\b)/.test(line);
}
