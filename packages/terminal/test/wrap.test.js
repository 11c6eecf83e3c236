import { LayoutError } from '@layout/core';
import { describe, expect, test } from 'vitest';
import { AnsiWrapper, visualOrder, wrapAnsi, wrapAnsiLines } from '../src/index.js';
import { ansi } from './notation.js';

function expectWrapped(text, columns, expected, options) {
  expect(wrapAnsi(ansi(text), columns, options)).toBe(ansi(expected));
}

describe('each line stands alone', () => {
  test.each([
    ['a colour', '<31>ab cd<39>', '<31>ab<39>\n<31>cd<39>'],
    ['combined codes', '<1;31>ab cd<0>', '<1;31>ab<39><22>\n<1><31>cd<0>'],
    ['256 colours', '<38;5;1>ab cd<>', '<38;5;1>ab<39>\n<38;5;1>cd<>'],
    ['24 bits', '<48;2;0;1;4;3>ab cd<0>', '<48;2;0;1;4;3>ab<23><49>\n<48;2;0;1;4><3>cd<0>'],
    ['a malformed colour', '<31><38;2;255>ab cd<>', '<31><38;2;255>ab<39>\n<31>cd<>'],
    ['colon forms', '<58:2::1:2:3>ab cd<59>', '<58:2::1:2:3>ab<59>\n<58:2::1:2:3>cd<59>'],
    ['underline styles', '<4>a<4:3>b cd<4:0>', '<4>a<4:3>b<24>\n<4:3>cd<4:0>'],
    ['a partial reset', '<1;2;4>a<22>b cd', '<1;2;4>a<22>b<24>\n<4>cd<24>'],
    ['the state, not its history', '<31>a<32><92>b cd', '<31>a<32><92>b<39>\n<92>cd<39>'],
    ['a link outlives a reset', '{u}<1>a<0>b cd{}', '{u}<1>a<0>b{}\n{u}cd{}'],
    ['a hard break', '<31>a\r\n\nb\n<39>', '<31>a<39>\n\n<31>b<39>\n<39>'],
    ['indentation that has no room', 'a\n<31>\tb', 'a\n<31>b<39>'],
    ['a change at the break', '<31>ab <32>cd', '<31>ab<39>\n<32>cd<39>'],
    ['a change between ideographs', '<31>漢<39><32>字<39>', '<31>漢<39>\n<32>字<39>'],
    ['a key mode is no style', '\x1b[>4;2mab cd', '\x1b[>4;2mab\ncd'],
  ])('%s', (_, text, expected) => expectWrapped(text, 2, expected));

  test('a hyperlink keeps its parameters and its terminator', () => {
    const [open, close] = ['\x1b]8;id=7;https://example.org\x1b\\', '\x1b]8;;\x1b\\'];
    expectWrapped(`${open}ab cd${close}`, 2, `${open}ab${close}\n${open}cd${close}`);
  });

  test('a line that fits and closes its styles is left as it is', () => {
    const line = '<33>commit 1a2b<> (<1;36>HEAD<>)\x1b[K';
    expectWrapped(line, 80, line);
  });
});

describe('options', () => {
  test('whitespace is preserved unless asked', () => {
    expectWrapped('a  <1>b\tc<22>', 20, 'a  <1>b    c<22>');
    expectWrapped('a <41> b<49>', 20, 'a <41>b<49>', { whitespace: 'collapse' });
  });

  test('a tab and the spaces beside it keep their own styles', () => {
    expectWrapped('a <41>\t<42> <49>b', 20, 'a <41>  <42> <49>b', { tabSize: 4 });
  });

  test('an added hyphen has the style of the letter before it', () => {
    expectWrapped('<1>ab<22>cd', 3, '<1>ab-<22>\ncd', { hyphenator: () => [2] });
  });

  test('styles cross neither into an indent nor out of it', () => {
    const options = { indent: ansi('<2>> '), hangingIndent: '. ' };
    expectWrapped('<41>ab cd', 4, '<2>> <22><41>ab<49>\n. <41>cd<49>', options);
    expectWrapped('ab cd', 4, '<2>> <22>ab\n. cd', options);
  });

  test('padding has no style, and widened spaces have theirs', () => {
    expectWrapped('<4>ab', 5, '   <4>ab<24>', { align: 'right' });
    expectWrapped('<4>a b ccc', 5, '<4>a   b<24>\n<4>ccc<24>', { align: 'justify' });
  });
});

describe('visual order', () => {
  test.each([
    ['styles follow their letters', '<31>אב<39> גד', {}, '  דג <31>בא<39>'],
    ['a cluster stays whole', '<1>א<22>\u05b8ב', {}, '     ב<1>א\u05b8<22>'],
    ['a later line keeps the direction', 'אבגדהוז ab cd!', {}, 'זוהדגבא\n !ab cd'],
    ['each paragraph has its own', 'אב\nab', {}, '     בא\nab'],
    ['a direction can be given', 'ab!', { direction: 'rtl' }, '    !ab'],
    ['end is the left', 'אב', { align: 'end' }, 'בא'],
    [
      'a last justified line is at the right',
      'אב גד הוז',
      { align: 'justify' },
      'דג   בא\n    זוה',
    ],
    [
      'indents are at the right',
      'אב גד הו',
      { indent: '> ', hangingIndent: '.' },
      'דג בא <\n    וה.',
    ],
    ['an indent keeps its edge', 'אב', { indent: '*', align: 'left' }, 'בא    *'],
    ['a hyphen ends its word', 'ab אבג\u00adדהו', {}, 'ab -גבא\nוהד'],
    ['a collapsed tab is a space', 'a אב\tגד', { whitespace: 'collapse' }, 'a דג בא'],
    ['other sequences pass through', 'א\x1b[?25lב', {}, '     \x1b[?25lבא'],
  ])('%s', (_, text, options, expected) => {
    expectWrapped(text, 7, expected, { ...options, visual: visualOrder(options) });
  });
});

test('lines give their width and their span in the source', () => {
  expect(wrapAnsiLines(ansi('<1>ab c<22>漢'), 4, { indent: '>' })).toEqual([
    { text: ansi('><1>ab<22>'), width: 3, start: 4, end: 6 },
    { text: ansi('<1>c<22>漢'), width: 3, start: 7, end: 14 },
  ]);
});

test('a wrapper carries styles from call to call', () => {
  const wrapper = new AnsiWrapper(10);
  expect(['<31>a', 'b', 'c<0>', 'd'].map((line) => wrapper.wrap(ansi(line)))).toEqual(
    ['<31>a<39>', '<31>b<39>', '<31>c<0>', 'd'].map(ansi),
  );
});

test('no line is lost or added in a long text', () => {
  expectWrapped(`<1>${'a '.repeat(9000)}b`, 1, `${'<1>a<22>\n'.repeat(9000)}<1>b<22>`);
});

test('an infinite width wraps and pads nothing', () => {
  expectWrapped('<1>a b', Infinity, '<1>a b<22>', { align: 'right' });
});

describe.each(['plain', ansi('<1>styled')])('bad arguments with %j', (text) => {
  test.each([
    [0, {}],
    [-1, {}],
    [NaN, {}],
    ['5', {}],
    [5, null],
    [5, { align: 'middle' }],
    [5, { fit: 'best' }],
    [5, { whitespace: 'pre' }],
    [5, { indent: 2 }],
    [5, { visual: true }],
    [5, { compatible: true }],
    [5, { indent: 'a\nb' }],
    [1e9, { align: 'right' }],
  ])('%j, %j', (columns, options) => {
    expect(() => wrapAnsi(text, columns, options)).toThrow(LayoutError);
  });
});

test('a result too long for a string is refused', () => {
  const text = ansi(`{${'u'.repeat(1e5)}}${'a '.repeat(1e4)}`);
  const tooLong = expect.objectContaining({ code: 'TEXT_TOO_LONG' });
  expect(() => wrapAnsi(text, 1)).toThrow(tooLong);
  expect(() => wrapAnsi('a\n'.repeat(1e4), 1e5, { align: 'right' })).toThrow(tooLong);
});
