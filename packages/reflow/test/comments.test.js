import { describe } from 'vitest';
import { testKeeps, testRefills } from './check.js';

const lines = (...texts) => `${texts.join('\n')}\n`;

describe('line comments', () => {
  testRefills([
    ...['//', '///', '//!', '#', '##', '--', ';', ';;;'].map((marker) => [
      marker,
      marker.length + 10,
      lines(`  ${marker} one`, `  ${marker} two six`, `  ${marker}`, `  ${marker} ten`),
      lines(`  ${marker} one two`, `  ${marker} six`, `  ${marker}`, `  ${marker} ten`),
    ]),
    ['other markers stay apart', 80, '/// a\n// b\n// c\n  // d\n', '/// a\n// b c\n  // d\n'],
    [
      'lists and quotes',
      12,
      '// - one two six\n// > a\n// > b',
      '// - one two\n//   six\n// > a b',
    ],
    ['an empty SQL comment is no signature', 80, '-- a\n-- \n-- b\n-- c\n', '-- a\n-- \n-- b c\n'],
    ['a label starts a paragraph', 80, '// a\n// NOTE: b\n// c\n', '// a\n// NOTE: b c\n'],
    [
      'rows below a tag',
      11,
      '// @param a b\n//   c\td\n// e\tf',
      '// @param a\n//   b\n//   c\td\n// e\tf',
    ],
    ['a shebang', 80, '#!/bin/sh\n# a\n# b\n', '#!/bin/sh\n# a b\n'],
    [
      'code below',
      80,
      '-- a\n-- b\nselect c\nfrom d\n\nend\ngo\n',
      '-- a b\nselect c\nfrom d\n\nend\ngo\n',
    ],
    [
      'code above',
      80,
      'if (a) {\n    // b\n    // c\n    d\n    e\n',
      'if (a) {\n    // b c\n    d\n    e\n',
    ],
    ['unknown code around', 80, 'a\nb\n// c\n// d\ne\nf\n', 'a\nb\n// c d\ne\nf\n'],
    ['a comment after prose', 80, 'a\nb\n\n; c\n; d\n', 'a b\n\n; c d\n'],
  ]);
  testKeeps([
    ['a trailing comment', 'let a = 1; // one two three\nlet b = 2;\n'],
    ['commented-out code', '// const a = f(b, c);\n// g(a);\n'],
    ['the same with a comment of its own', '# f(a)  # one two\n# g(b)  # three\n'],
    ['an indented example', '# Run:\n#   make all install\n#   make test\n'],
    ['an example in Go', '// Run:\n//\n//\tmake all install\n//\tmake test\n'],
    ['a Rust example', '/// # One two\n/// ```\n/// one two three\n/// four\n/// ```\n'],
    ['directives', '// a\n// eslint-disable-next-line b, c\n//go:generate d e f\n'],
    ['rulers and boxes', '########\n# one two  #\n########\n'],
    ['# that is not on every line', '# one two three\n# four\nmain\n'],
  ]);
});

describe('block comments', () => {
  testRefills([
    [
      'JSDoc',
      24,
      lines(
        '/**',
        ' * One two',
        ' * and three:',
        ' * * four five six seven eight',
        ' * @param a nine ten eleven twelve',
        ' * @param b one',
        ' *     two three four five',
        ' * @example',
        ' * one two',
        ' *',
        ' * three four five six seven',
        ' * @returns a',
        ' * b',
        ' */',
        'export',
        'default',
      ),
      lines(
        '/**',
        ' * One two and three:',
        ' * * four five six seven',
        ' *   eight',
        ' * @param a nine ten',
        ' *     eleven twelve',
        ' * @param b one two',
        ' *     three four five',
        ' * @example',
        ' * one two',
        ' *',
        ' * three four five six seven',
        ' * @returns a b',
        ' */',
        'export',
        'default',
      ),
    ],
    ['one line', 14, '  /** one two six ten */\n', '  /** one two\n   * six\n   * ten */\n'],
    ['text on the first and last lines', 80, '/* a\n * b\n * c */\n', '/* a b c */\n'],
    ['no stars', 10, '/* one\n   two six */\n', '/* one two\n   six */\n'],
    [
      'bullets with no stars',
      80,
      '/*\n   a\n   b\n   * c\n   * d\n*/\n',
      '/*\n   a b\n   * c\n   * d\n*/\n',
    ],
    ['a selection without the end', 80, '/**\n * a\n * b\n', '/**\n * a b\n'],
    ['a selection without the start', 80, ' * a\n * b\n */\nc\nd\n', ' * a b\n */\nc\nd\n'],
    [
      'a selection from the middle',
      80,
      '\t * a\n\t * b\n\t *\n\t * c\n',
      '\t * a b\n\t *\n\t * c\n',
    ],
    ['a selection with a tag', 80, ' * a\n * b\n * @param c d\n', ' * a b\n * @param c d\n'],
  ]);
  testKeeps([
    ['code after the end', '/* one two */ three(four, five);\n'],
    ['a product below', '/* a */\nb\n  * c * d * e\n  * f\n'],
    ['a fence', '/**\n * ```\n * @a one two three\n * b\n * ```\n */\n'],
    ['an empty comment', '/**/\none two three\n'],
  ]);
});

describe('what tools read', () => {
  testRefills(
    [
      'syntax=docker/dockerfile:1',
      'frozen_string_literal: true',
      '-*- mode: c; tab-width: 4 -*-',
      '+optional',
      '+kubebuilder:validation:Enum=a;b',
      'eslint-disable-next-line a -- for one reason',
      'pylint: disable=a, b',
      'yaml-language-server: $schema=a.json',
      'shellcheck source=a b',
      'c8 ignore next 3',
      'type: (int, str) -> None',
      'name: GetAuthor :one',
      '@ts-expect-error for one reason',
      '@jsxImportSource preact',
      '@importFrom a b c',
      '<reference types="node" />',
      'Options ----',
    ].map((line) => [
      line,
      10,
      lines('// a', '// b', `// ${line}`, '// c', '// d'),
      lines('// a b', `// ${line}`, '// c d'),
    ]),
  );
  testRefills([
    ['no line becomes one', 10, '// one two Output: a\n', '// one\n// two Output:\n// a\n'],
    ['a modifier', 20, '-- a\n-- @int[opt=1] n one two\n', '-- a\n-- @int[opt=1] n one\n-- two\n'],
    ['a type', 14, '// @param {a | b} c d\n', '// @param {a | b}\n// c d\n'],
    [
      'inline tags',
      9,
      '// a {@code {b}  c} {@link\n// d}',
      '// a\n// {@code {b}  c}\n// {@link d}',
    ],
    [
      'XML',
      32,
      lines(
        '/// <summary>',
        '///     One',
        '///     two <see cref="A" langword="b"/>',
        '/// </summary>',
        '/// <param name="a">One two three four</param>',
        '/// <returns>One',
        '/// two</returns>',
      ),
      lines(
        '/// <summary>',
        '///     One two',
        '///     <see cref="A" langword="b"/>',
        '/// </summary>',
        '/// <param name="a">One two',
        '/// three four</param>',
        '/// <returns>One two</returns>',
      ),
    ],
    ['Javadoc', 80, '/**\n * a\n * <p>b\n * c\n */', '/**\n * a\n * <p>b c\n */'],
  ]);
  testKeeps([
    ["an example's output", '// Unordered output:\n// one two\n//\n// three\n// four\n'],
    ["a script's metadata", '# /// script\n#\n# one two\n# three\n# ///\n'],
    ['a doctest', '# >>> one two\n# three\n# four\n'],
    ['XML code', '/// <code>\n/// one two\n///\n/// three\n/// four\n/// </code>\n'],
    ['Javadoc code', '/**\n * <blockquote><pre>\n\n * one two\n * three\n * </pre>\n */'],
    ['half of an example', '/// ```\n#[doc = a!()]\n/// one two\n/// three\n/// ```\n'],
  ]);
});

describe('what may be a comment', () => {
  testKeeps([
    ...['---', "#'", '%', '%%', '(*', '!', '"'].map((marker) => [
      `the marker ${marker}`,
      lines(`${marker} one two`, `${marker} three`),
    ]),
    ...['# a note', '# 2 files', '// x', '/* note */', '% note', ' -- note', ' ; note'].map(
      (comment) => [`a trailing ${comment}`, lines('one two', `cd docs ${comment}`, 'ls')],
    ),
  ]);
  testRefills(
    ['the # sign', '50 % of', '5\\% of', 'one -- two', '`a // bc`'].map((text) => [
      `${text} is none`,
      80,
      `see ${text}\nit\n`,
      `see ${text} it\n`,
    ]),
  );
});

describe('code without comments', () => {
  testKeeps([
    ['JavaScript', 'function f(a, b) {\n  return a\n    * b + c + d;\n}\n'],
    ['minified code', `${'import{a as b}from"c";let d=b(1);'.repeat(20)}\n`],
    ['a function on one line', "'use strict';\n\nfunction f(a) { return a; }\n"],
    ['a conditional', '  ? a.b\n  : c\n'],
    ['code below the end of a comment', 'a\n*/\nb c d e f g\n'],
    ['a string with blank lines', "'use strict'\n\nf(`\n\na b c d e\n`, {\n})\n"],
    ['Python', '# a b c d e\nimport os\nimport re\n\ndef f(a, b):\n  pass\n  pass\n'],
    ['the shell', '#!/bin/sh\ncd one two\nls\n'],
    ['a session', '$ make all install\ndone\n'],
    ['SQL', 'SELECT a, b, c\nFROM d\n'],
    ['Lisp', '(defun f (a b)\n  (g a)\n  (g b))\n'],
    ['YAML', 'name: one two\nversion: 3\n'],
  ]);
});

describe('prefix', () => {
  testRefills(
    [
      ['only comments are refilled', 80, 'cd a\nls\n# b\n# c\n', 'cd a\nls\n# b c\n'],
      ['stars', 80, ' * a\n * b\n', ' * a b\n'],
      ['a word', 80, 'REM a\nREM b\nREMOVE c\n', 'REM a b\nREMOVE c\n'],
      ['no line gains the marker', 8, 'one two REM x\n', 'one\ntwo REM\nx\n'],
    ],
    { prefix: ['#', ' * ', 'REM'] },
  );
});
