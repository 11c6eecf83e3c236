import { describe } from 'vitest';
import { loadSyntax } from '../src/index.js';
import { testKeeps, testRefills } from './check.js';

const [go, python] = await Promise.all(['go', 'python'].map(loadSyntax));
const comment = (...texts) => texts.map((text) => `# ${text}\n`).join('');
const named = (...rows) => rows.map((texts) => [texts.join(' ⏎ '), comment(...texts)]);

describe('a line that an unknown tool reads', () => {
  testRefills(
    [
      'cppcheck-suppress nullPointer',
      'cppcheck-suppress memleak',
      'end::oven[]',
      '!Downs',
      '+goose StatementBegin',
      'DBTITLE 1,Loading',
      'pyre-fixme[16]: the type of this is not known',
      'nosemgrep: go.lang.audit',
      'coverity[leaked_storage]',
      '[START storage_upload]',
      'keep-sorted start',
      'rollback drop table a',
      'Stryker disable next-line all',
      'highlight-next-line',
    ].map((line) => [
      line,
      20,
      comment('Heats the', 'oven.', line, 'Cools it', 'again.'),
      comment('Heats the oven.', line, 'Cools it again.'),
    ]),
    { syntax: python },
  );
});

describe('what does not read as prose', () => {
  testKeeps(
    named(
      ['MAGIC %md', 'MAGIC This is the text of a cell, and', 'MAGIC it has two lines.'],
      ['MAGIC %md This is the only line of a cell.'],
      ['kiln install', 'kiln test'],
      ['also in lists', 'also in tables'],
      ['Version 1 had none', 'Version 2 has some'],
      ['0.5 - changed the names;', '      added two more'],
      ['cd build', 'make install'],
      ['log_info "Wait for the oven. It is hot."'],
      ['lint-mute nullPointer ; it is checked by the caller'],
      ['1 Alpha is the first', '2 Beta is the second'],
      ['shop.example/note: the gold tier is for regulars'],
      ['description: a long text that is for people'],
      ['echo "the oven is still hot, so wait for it"'],
      ['grep -r oven . | sort > list'],
      ['docker run --rm -it kiln with all of it'],
      ['select name from ovens where heat > 3'],
      ['check the value', 'lint-mute nullPointer'],
      ['select id, name', 'from ovens', 'order by name'],
      ['grant all on ovens to ann;', 'revoke all on kilns from bob;'],
      ['brew install jq', 'make all'],
      ["find . -name '*.pyc' -delete"],
      ['echo Done with the oven. Bye.'],
      ['scan ignore HardcodedSecret: this is only for the tests'],
      ['scan[js/bad-path] The caller checks the path.'],
      ['Short-Description: Start the oven at boot time'],
      ['Name | Legs', 'crow | 2'],
      ['Ref: https://example.org/a'],
      ['Default value: 30'],
      ['@property {Oven} oven'],
      ['https://example.org/a', 'https://example.org/b'],
    ),
    { syntax: python },
  );
});

describe('lines that each say their own thing', () => {
  testRefills(
    named(
      ['Warm the cache', 'Skipped on the first boot.'],
      ['Where to write to', 'The default is here.'],
      ['Sort by name. Ties go by age', 'Return the list.'],
      ['How long it waits,', '**Default:** 30 seconds'],
      ['Wärme den Ofen', 'Öffne die Tür'],
      ['API calls are cached', 'HTTP errors are retried'],
      ['[cat] a small animal', '[big cat] a large one'],
      ['It uses an archive', 'see the manual'],
      ['Run this:', 'make all'],
      ['How long it waits.', '**Default:** 30 seconds'],
      ['Options', 'depth - how far to dig', 'wet - whether to water'],
      ['[depth] How far to dig.', '[wet] Whether to water.'],
      ['+depth+:: How far to dig.', '+wet+:: Whether to water.'],
    ).map(([name, text]) => [name, 200, text, text]),
    { syntax: python },
  );
  testRefills([
    [
      'wrap apart',
      14,
      '// Warm the whole cache\n// Skip it\n',
      '// Warm the\n// whole cache\n// Skip it\n',
    ],
    ['whatever their blanks', 80, 'One\nThe\tRef:\n', 'One\nThe Ref:\n'],
    ['a title in bold', 80, '**Kettle.**\nIt boils.\n', '**Kettle.**\nIt boils.\n'],
    [
      'a sentence in text',
      80,
      'It is hot. Use gloves\nThe lid sticks.\n',
      'It is hot. Use gloves\nThe lid sticks.\n',
    ],
    ['a field in text', 10, 'Ref: https://a.example\n', 'Ref: https://a.example\n'],
    ['in a list item', 80, '- Kettle\n  Boils the water.\n', '- Kettle\n  Boils the water.\n'],
  ]);
});

describe('a sentence that runs on', () => {
  testRefills(
    [
      ['It is sent to the', 'Redis server'],
      ['It is written in', 'Python for now.'],
      ['It is slow. So we ask', 'Redis first.'],
      ['It raises', 'TypeError if not.'],
      ['It is odd. There is one', 'problem: it fails.'],
      ['It uses, e.g.', 'sort_keys and `a = b`.'],
      ['Sie liefert das', 'Ergebnis an den Aufrufer.'],
      ['we can', 'safely ignore errors'],
      ['Wir prüfen, ob foo_bar', 'leer ist.'],
    ].map((texts) => [texts.join(' ⏎ '), 80, comment(...texts), comment(texts.join(' '))]),
    { syntax: python },
  );
});

describe('licences and generated files', () => {
  const prose = comment('One two', 'three.');
  testKeeps(
    [
      ['a notice', comment('Copyright The Authors') + prose],
      ['an identifier', prose + comment('SPDX-License-Identifier: MIT')],
      ['a grant', comment('Permission is', 'hereby granted to all.')],
      ['terms', comment('You may use it under the', 'terms of the MIT license.')],
      ['a title', comment('MIT License', '') + prose],
      ['a later part', comment('It is distributed in the hope that it', 'will be useful.')],
      ...[
        '# generated by kiln:',
        '# NOTE: This class is auto generated by Kiln.',
        '# This is a generated file',
        '# Any changes made to this file will be lost.',
        '# DO NOT EDIT - a program made it',
        '"""\nThis file was generated by kiln.\n"""',
      ].map((notice) => [notice, `${notice}\n\n${prose}`]),
      ['a generated file', `# Generated by Django 5.0\nimport a\n${prose}`],
      ['one that says so later', `"""A."""\n\n# This file was auto-generated.\na()\n${prose}`],
    ],
    { syntax: python },
  );
  testKeeps(
    [
      '<!-- Code generated by a. DO NOT EDIT. -->',
      '[//]: # (This file is generated)',
      '---\na: 1\nb: 1\nc: 1\nd: 1\ne: 1\nf: 1\n---\n<!-- Generated by a -->',
      '---\n# Generated by a\nb: 1\n---',
    ].map((notice) => [notice, `${notice}\n\none two\nsix\n`]),
    {
      markdown: true,
    },
  );
  testRefills(
    [
      [
        'below a licence',
        80,
        `# Copyright 2020 A\n\n${prose}`,
        '# Copyright 2020 A\n\n# One two three.\n',
      ],
      [
        'talk of generated code',
        80,
        comment('Check the code generated by', 'us.'),
        comment('Check the code generated by us.'),
      ],
      ['talk of one', 80, comment('Check the license', 'key.'), comment('Check the license key.')],
      [
        'a generated value',
        80,
        comment('The key is', 'generated by us.'),
        comment('The key is generated by us.'),
      ],
    ],
    { syntax: python },
  );
});

describe('in Go', () => {
  testKeeps([['an indented line', '// Use:\n//  fire it with care\n']], { syntax: go });
  testRefills([['a list', 80, '// Use:\n//  - one\n//    two\n', '// Use:\n//  - one two\n']], {
    syntax: go,
  });
});

describe('maths and links', () => {
  testRefills(
    [
      ['maths', 6, 'a $b c$ $$d e$$ \\(f g\\)\n', 'a\n$b c$\n$$d e$$\n\\(f g\\)\n'],
      ['maths with blanks or an ending', 6, 'a $ b + c $ $n + 1$th\n', 'a $ b + c $\n$n + 1$th\n'],
      ['money', 8, 'pay $5 or $6 now\n', 'pay $5\nor $6\nnow\n'],
      ['a target', 6, 'a [b](@ref f(c, d)) e\n', 'a\n[b](@ref f(c, d))\ne\n'],
    ],
    { markdown: true },
  );
});

describe('an indented first line', () => {
  testRefills([
    [
      'starts each paragraph',
      12,
      '  One two six ten\nend.\n  Ten\nend.\n',
      '  One two\nsix ten end.\n  Ten end.\n',
    ],
    [
      'may be deep',
      20,
      'A.\n\n     One two six ten and\nend.\n',
      'A.\n\n     One two six ten\nand end.\n',
    ],
    [
      'may be deep and end in a stop',
      80,
      '\tThe tide came in at noon.\nIt left.\n',
      '\tThe tide came in at noon. It left.\n',
    ],
    [
      'may start with a number',
      80,
      '  1984 was a year that\nwent by.\n',
      '  1984 was a year that went by.\n',
    ],
    ['may be a whole paragraph', 80, '  One.\n  Two.\n', '  One.\n  Two.\n'],
    [
      'hangs as those above',
      12,
      '  One\nend.\n  One two six ten.\n',
      '  One end.\n  One two\nsix ten.\n',
    ],
    ['is no example', 80, 'Say:\n  Hello\nand go.\n', 'Say:\n  Hello\nand go.\n'],
    ['is no block', 80, '  One two\n  six.\n', '  One two six.\n'],
  ]);
});
