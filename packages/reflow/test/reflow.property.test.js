import { cellWidth } from '@layout/grapheme';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reflow } from '../src/index.js';
import { render } from './check.js';

const PLAIN = ['a', 'to', 'one', 'four', 'long-term', 'naïve', 'слово', '맑음', '👍🏽', 'end.'];
const TRICKY = [
  ...'- + * > # ## #1 1. 2) 1984. a) • -- --- === ___ ``` ~~~ $$ | --|-- : ; // /* */'.split(' '),
  ...'` `` \\ \\` *a* **b [ ] [x] [a]: [a] ](< >) "t" (t) <a b="c"> <div> <!-- --> <br>'.split(' '),
  ...'@param @example NOTE: key: Cc: = f() { } b; 今日は 晴れ。 “ … https://a.example/b-c'.split(
    ' ',
  ),
  ...'{{ }} {% %} {@link {: a:: .. % (a): <p> </p> <pre>a</pre> ](b +a a=b Output: [!a] \\['.split(
    ' ',
  ),
  ...'The Name Ref: the $a b$ "c d" foo_bar -x && @see <li>'.split(' '),
  ...['\u00a0', '\u3000', '\u0301', '\u00ad', '\u200b', '\ud800'],
];
const PREFIXES = [
  '> ',
  '>',
  '- ',
  '* ',
  '1. ',
  '10) ',
  '- [ ] ',
  '-\t',
  ' ',
  '  ',
  '   ',
  '    ',
  '\t',
];
const MARGINS = ['// ', '  /// ', '# ', '-- ', ';; ', '\t// ', '    '];

const joined = (part, separator, size) =>
  fc.array(part, size).map((parts) => parts.join(separator));
const plainWord = fc.constantFrom(...PLAIN);
const word = fc.oneof({ arbitrary: plainWord, weight: 2 }, fc.constantFrom(...TRICKY));
const gap = fc.constantFrom(...Array(12).fill(' '), '', '  ', '   ', '\t');
const line = fc
  .tuple(
    fc.oneof(fc.constant(''), joined(fc.constantFrom(...PREFIXES), '', { maxLength: 3 })),
    fc.array(fc.tuple(word, gap), { maxLength: 7 }),
  )
  .map((parts) => parts.flat(2).join(''));
const lines = fc.array(line, { maxLength: 8 });

const markdown = lines.map((texts) => texts.join('\n'));
const behind = (margin, texts) => texts.map((text) => margin + text).join('\n');
const anyText = fc.oneof(
  markdown,
  fc.tuple(fc.constantFrom(...MARGINS), lines).map(([margin, texts]) => behind(margin, texts)),
  fc
    .tuple(fc.constantFrom('/**\n * ', '/* '), fc.constantFrom(' * ', '   '), lines)
    .map(([opener, margin, texts]) => `${opener}${texts.join(`\n${margin}`)} */`),
);
const width = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constant(Infinity));
const kinds = fc.constantFrom({}, {}, { commit: true }, { markdown: true }, { prefix: '#' });
const options = fc.tuple(kinds, fc.boolean()).map(([kind, onlyLong]) => ({ ...kind, onlyLong }));

const PREFIX = /^[ \t]*(?:(?:\/\/[/!]?|--|;+|#+|\*)(?=[ \t]|$))?[ \t>]*/gm;
const essence = (text) => text.replace(PREFIX, '').replace(/[ \t\n]/g, '');

test('a second pass changes nothing', () => {
  fc.assert(
    fc.property(anyText, width, options, (text, columns, given) => {
      const once = reflow(text, columns, given);
      expect(reflow(once, columns, given)).toBe(once);
    }),
  );
});

test('only whitespace and prefixes change', () => {
  fc.assert(
    fc.property(anyText, width, options, (text, columns, given) => {
      expect(essence(reflow(text, columns, given))).toBe(essence(text));
    }),
  );
});

test('Markdown renders the same', () => {
  fc.assert(
    fc.property(markdown, width, fc.boolean(), (text, columns, onlyLong) => {
      // To CommonMark, front matter is a rule and whatever follows.
      const document = `\n${text}\n`;
      expect(render(reflow(document, columns, { markdown: true, onlyLong }))).toBe(
        render(document),
      );
    }),
  );
});

test('onlyLong changes no text whose lines fit', () => {
  fc.assert(
    fc.property(anyText, kinds, (text, kind) => {
      const widths = text
        .split('\n')
        .map((each) => cellWidth(each.replaceAll('\t', ' '.repeat(8))));
      expect(reflow(text, Math.max(1, ...widths), { ...kind, onlyLong: true })).toBe(text);
    }),
  );
});

test('CRLF gives the same lines', () => {
  fc.assert(
    fc.property(anyText, width, options, (text, columns, given) => {
      const crlf = (lf) => `${lf}\n`.replaceAll('\n', '\r\n');
      expect(reflow(crlf(text), columns, given)).toBe(crlf(reflow(text, columns, given)));
    }),
  );
});

test('plain words fill each line, whatever width they had before', () => {
  const words = fc.array(plainWord, { minLength: 1, maxLength: 30 });
  // In a comment, a line may be for a tool if it starts with a compound, with the word that the
  // line above starts with, or with a small letter after a stop.
  const sentence = words.map((all) => [...new Set(all)].filter((each) => !/[-.]/.test(each)));
  const paragraphs = fc.oneof(
    fc.tuple(fc.constantFrom(['', ''], ['> 1. ', '>    ']), words),
    fc.tuple(
      fc.constantFrom(['// ', '// '], ['# - ', '#   ']),
      sentence.map((all) => [...all, 'end.']),
    ),
  );
  fc.assert(
    fc.property(paragraphs, width, width, ([[prefix, hang], [first, ...rest]], before, columns) => {
      const expected = [prefix + first];
      for (const next of rest) {
        const longer = `${expected.at(-1)} ${next}`;
        if (cellWidth(longer) <= columns) expected[expected.length - 1] = longer;
        else expected.push(hang + next);
      }
      const text = reflow(prefix + [first, ...rest].join(' '), before);
      expect(reflow(text, columns)).toBe(expected.join('\n'));
    }),
  );
});
