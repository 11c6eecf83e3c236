import { describe } from 'vitest';
import { loadSyntax } from '../src/index.js';
import { testKeeps, testRefills } from './check.js';

const lines = (...texts) => `${texts.join('\n')}\n`;

describe('onlyLong', () => {
  testRefills(
    [
      ['short lines stay', 20, 'one  two \nsix\n', 'one  two \nsix\n'],
      ['blanks at the end do not count', 7, 'one two \n', 'one two \n'],
      [
        'the spill stops at the first line that has room',
        12,
        lines('a', 'one two six ten', 'red fox ran', 'to', 'me'),
        lines('a', 'one two six', 'ten red fox', 'ran to', 'me'),
      ],
      ['a new sentence takes none', 12, 'one two six ten.\nRed.\n', 'one two six\nten.\nRed.\n'],
      [
        'nor does a line that it cannot share',
        8,
        'one two six\nseventh\n',
        'one two\nsix\nseventh\n',
      ],
      ['two spaces stay, but not at a break', 11, 'Ah.  So it.  Is.\n', 'Ah.  So it.\nIs.\n'],
      ['a hard break stays', 8, 'one two six  \nten\n', 'one two\nsix  \nten\n'],
      ['an item hangs', 10, '- one two six\n- ten\n', '- one two\n  six\n- ten\n'],
      ['a line keeps its own prefix', 10, '> one two six\n>ten\n', '> one two\n>six ten\n'],
      ['a code span wider than a line breaks', 8, 'a `one two six`\n', 'a `one\ntwo six`\n'],
      ['a tag stays whole', 14, 'one <b c="d">e</b>\n', 'one\n<b c="d">e</b>\n'],
      [
        'a URL that can never fit stays',
        10,
        'See https://a.example/b\n',
        'See https://a.example/b\n',
      ],
      ['a line with a tab takes no spill', 8, 'one two six\na -\tb\n', 'one two\nsix\na -\tb\n'],
      [
        'a line that would be a setting',
        11,
        '// in six: six: one\n',
        '// in six:\n// six:\n// one\n',
      ],
      ['badges stay', 8, '[![a](b)](c) [![d](e)](f) g\n', '[![a](b)](c) [![d](e)](f) g\n'],
      ['Japanese', 8, '今日は晴れ\nです。\n', '今日は晴\nれです。\n'],
      ['CRLF', 8, 'one two six\r\nten\r\n', 'one two\r\nsix ten\r\n'],
    ],
    { onlyLong: true },
  );
  testRefills(
    [['the spill stays among the lines', 8, 'one two six\nten\n', 'one two\nsix\nten\n']],
    {
      onlyLong: true,
      lines: { first: 1, last: 1 },
    },
  );
});

describe.each([false, true])('with onlyLong %s', async (onlyLong) => {
  const syntax = await loadSyntax('java');
  const doc = (...texts) => lines('/**', ...texts.map((text) => ` * ${text}`), ' */');
  const long = '// one two six\n';
  const short = '// one two\n// six\n';

  testRefills(
    [
      [
        'a tag hangs like one in another comment',
        22,
        doc('@return one two six ten') + doc('@param a one two', '  seventy'),
        doc('@return one two six', '  ten') + doc('@param a one two', '  seventy'),
      ],
      [
        'a tag lines up with its own description',
        24,
        doc('@param a one two six', '         ten', '@param bcd one two six'),
        doc('@param a one two six', '         ten', '@param bcd one two', '           six'),
      ],
      [
        'an item hangs like an item, and a paragraph does not',
        16,
        doc('<p>one two six ten', '<li>one two', '    six', '<li>one two ten'),
        doc('<p>one two', 'six ten', '<li>one two', '    six', '<li>one two', '    ten'),
      ],
      ...[
        ['// reflow: off\n', '// reflow: on\n'],
        ['//reflow:off\n', '/* reflow: on */\n'],
        ['// reflow: off -- a table\na();\n', 'b();\n// reflow: on\n'],
      ].map(([off, on]) => [
        off,
        10,
        long + off + long + on + long,
        short + off + long + on + short,
      ]),
      [
        'a switch in a string is none',
        10,
        `s = """\n// reflow: off\n""";\n${long}`,
        `s = """\n// reflow: off\n""";\n${short}`,
      ],
    ],
    { syntax, onlyLong },
  );
  testRefills(
    [
      [
        'a switch in Markdown',
        8,
        lines('<!-- reflow: off -->', 'one two six', '<!-- reflow: on -->', 'one two six'),
        lines('<!-- reflow: off -->', 'one two six', '<!-- reflow: on -->', 'one two', 'six'),
      ],
      [
        'a switch in an example is none',
        8,
        lines('```', '<!-- reflow: off -->', '```', 'one two six'),
        lines('```', '<!-- reflow: off -->', '```', 'one two', 'six'),
      ],
    ],
    { markdown: true, onlyLong },
  );
  testKeeps([['all after an off in text', 'reflow: off\none two six\n\nten\nred\n']], { onlyLong });
  testKeeps([['the same in a commit', 'S\n\n# reflow: off\none two six\nten\n']], {
    commit: true,
    onlyLong,
  });
});
