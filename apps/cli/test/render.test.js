import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { loadFont } from '@layout/font';
import { glyphRuns, layoutParagraph, prepareParagraph } from '@layout/paragraph';
import { describe, expect, test } from 'vitest';
import { runLayout, scratchFolder } from './run-layout.js';

const { resolve } = createRequire(import.meta.url);
const dejavu = (name) => resolve(`dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`);
const render = (args, input = 'text', cwd) => runLayout(['render', ...args], { input, cwd });
const heightOf = ({ stdout }) => Number(/ height="([\d.]+)"/.exec(stdout)[1]);
const startsOf = ({ stdout }) =>
  Array.from(stdout.matchAll(/matrix\((?:\S+ ){4}(\S+)/g), ([, x]) => Number(x));

test('draws outlines, with the text as an escaped label', () => {
  const { status, stdout, stderr } = render(
    ['-w', '300', '--line-height', '20'],
    '<a> & b\r\n\r\n',
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^<svg [^>]* width="300" height="20" [^>]*role="img">\n/);
  expect(stdout).toContain('<title>&lt;a&gt; &amp; b</title>');
  expect([stdout.match(/<path/g).length, stdout.match(/<use/g).length]).toEqual([5, 5]);
  expect(stdout).not.toContain('<a');
});

test('colour codes and terminal links are not drawn', () => {
  const styled = '\x1b[1;31mred\r\x1b[m\n\x1b]8;;https://example.org\x07link\x1b]8;;\x07\n';
  expect(render([], styled)).toEqual(render([], 'red\nlink'));
});

test('--letter-spacing moves the letters apart, or together', () => {
  const secondAt = (spacing) =>
    Number(
      /<use [^>]*\/><use [^>]* x="(.*?)"/.exec(
        render(['--letter-spacing', spacing], 'll').stdout,
      )[1],
    );
  // In font units, of which a pixel has 128.
  expect(secondAt('2') - secondAt('-1')).toBe(3 * 128);
});

test('--vertical makes --width the length of a line', () => {
  const { stdout } = render(['--vertical', '-w', '300', '--line-spacing', '2'], 'one\ntwo');
  expect(stdout).toMatch(/^<svg [^>]* width="64" height="300" /);
});

test('--hanging-punctuation and --kashida change the lines', () => {
  expect(startsOf(render(['--hanging-punctuation'], '“one”'))[0]).toBeLessThan(0);
  const glyphsWith = (...flags) =>
    render(['-w', '120', '--align', 'justify', ...flags], 'يكتب الخطاط سطرا مستقيما').stdout.match(
      /<use/g,
    ).length;
  expect(glyphsWith('--kashida')).toBeGreaterThan(glyphsWith());
});

test('an empty input gives an empty picture', () => {
  expect(render([], '').stdout.match(/<\w+/g)).toEqual(['<svg', '<title', '<rect']);
});

test('takes the typesetting flags', () => {
  const narrow = ['-w', '70', '--line-height', '20', '--overflow', 'keep'];
  expect(heightOf(render(narrow, 'hyphenation'))).toBe(20);
  expect(heightOf(render([...narrow, '--hyphenate', 'en-us'], 'hyphenation'))).toBe(40);
  expect(heightOf(render([...narrow, '--max-lines', '2'], 'a\nb\nc'))).toBe(40);
  expect(startsOf(render(['--direction', 'rtl', '--indent', '100']))[0]).toBeCloseTo(469, -1);
});

describe('colours', () => {
  test.each(['out.svg', 'out.pdf'])('one that does not parse leaves %s as it was', (output) => {
    const folder = scratchFolder({ [output]: 'old' });
    for (const [flag, color] of [
      ['--background', 'whte'],
      ['--background', 'fed'],
      ['--color', 'rgb(1px 2 3)'],
      ['--color', ''],
    ]) {
      expect(render([flag, color, '-o', output], 'text', folder)).toEqual({
        status: 2,
        stdout: '',
        stderr: `layout: ${flag}: "${color}" is not a CSS colour\n`,
      });
    }
    expect(readFileSync(join(folder, output), 'utf8')).toBe('old');
  });

  test.each([
    ['NONE', 'none'],
    ['transparent', 'none'],
    ['currentColor', 'currentColor'],
    ['#fed', '#fed'],
    ['oklch(100% 0 0)', 'rgb(255, 255, 255)'],
    ['hsl(120 100% 50% / 25%)', 'rgba(0, 255, 0, 0.25)'],
  ])('an SVG has %s as %s', (color, written) => {
    const { stdout } = render(['--color', color, '--background', color]);
    // The text is drawn opaque, and then faded as one shape.
    const fills = Array.from(
      stdout.matchAll(/fill="(.*?)"(?: opacity="(.*?)")?/g),
      ([, fill, opacity]) => (opacity ? fill.replace(/^rgb(.*)\)/, `rgba$1, ${opacity})`) : fill),
    );
    expect(fills).toEqual([written, written]);
  });
});

describe('fonts', () => {
  test('characters that no font has are named, and a fallback supplies them', () => {
    const serif = ['--no-system-fonts', '--font', dejavu('Serif')];
    expect(render(serif, 'a אא\x07')).toMatchObject({
      status: 0,
      stderr: 'layout: no font has U+05D0 א, U+0007; add one that does with --font\n',
    });
    expect(render([...serif, '--font', dejavu('Sans')], 'a א').stderr).toBe('');
  });

  test.runIf(process.platform === 'linux')(
    'installed fonts are found by name, and fill gaps',
    () => {
      const hindi = resolve(
        '@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-400-normal.woff2',
      );
      const env = {
        ...process.env,
        XDG_DATA_HOME: scratchFolder({ 'fonts/hindi.woff2': readFileSync(hindi) }),
      };
      const run = (...args) => runLayout(['render', ...args], { input: 'नमस्ते', env });
      expect(run().stderr).toBe('layout: also using the installed Noto Sans Devanagari\n');
      expect(run('--no-system-fonts').stderr).toContain('no font has U+0928');
      expect(run('--font', 'noto sans devanagari')).toMatchObject({ status: 0, stderr: '' });
      expect(run('--font', 'Noto Sans Devangari')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('did you mean "Noto Sans Devanagari"'),
      });
    },
  );

  test.runIf(process.platform === 'linux')(
    'an installed variable font that is thin by default fills gaps at the regular weight',
    async () => {
      const inter = resolve('@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2');
      const measurer = await loadFont(readFileSync(inter));
      const input = '₿';
      const layout = layoutParagraph(prepareParagraph(input, { measurer }), { width: 100 });
      const thin = Buffer.from(glyphRuns(layout, 0)[0].face.bytes);
      const fvar = thin.readUInt32BE(thin.indexOf('fvar') + 8);
      thin.writeUInt32BE(100 << 16, thin.indexOf('wght', fvar) + 8);
      // A short name from the preferred families beats whatever else this machine has.
      const [oldName, newName] = ['Inter', 'Geeza'].map((name) =>
        Buffer.from(name, 'utf16le').swap16(),
      );
      while (thin.includes(oldName)) newName.copy(thin, thin.indexOf(oldName));

      const env = { ...process.env, XDG_DATA_HOME: scratchFolder({ 'fonts/thin.ttf': thin }) };
      const run = (...args) => runLayout(['render', ...args], { input, env });
      const regular = run('--weight', '400');
      expect(regular.stderr).toBe('layout: also using the installed Geeza\n');
      expect(run()).toEqual(regular);
    },
  );

  test("--weight and --italic pick the default font's files", () => {
    expect(render(['--weight', '700'])).toEqual(render(['--font', dejavu('Sans-Bold')]));
    expect(render(['--italic'])).toEqual(render(['--font', dejavu('Sans-Oblique')]));
    expect(render(['--weight', 'bold']).status).toBe(2);
  });

  test('a variable WOFF2 takes --variation, and an axis that no font has is named', () => {
    const inter = [
      '--font',
      resolve('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'),
    ];
    const bold = render([...inter, '--variation', 'wght=700']);
    expect(bold).toMatchObject({ status: 0, stderr: '' });
    expect(bold.stdout).not.toBe(render(inter).stdout);
    expect(render([...inter, '--variation', 'wght=700,wdth=80'])).toEqual({
      ...bold,
      stderr: 'layout: no font has the axis wdth, so --variation leaves it out\n',
    });
  });

  test('--language picks the letter forms', () => {
    expect(render(['--language', 'sr'], 'б').stdout).not.toBe(render([], 'б').stdout);
  });

  test.each([
    ['web.woff2', 'web.woff2: the font file is cut short'],
    ['notes.txt', 'notes.txt: not a TTF, OTF, TTC, WOFF or WOFF2 font'],
    ['absent.ttf', 'absent.ttf: no such file or directory'],
    [`${dejavu('Sans')}#1`, `${dejavu('Sans')}: no font at index 1: the file holds 1`],
  ])('a bad font is named (%#)', (font, message) => {
    const folder = scratchFolder({ 'web.woff2': 'wOF2', 'notes.txt': 'notes' });
    expect(render(['--font', dejavu('Sans'), '--font', font], 'a', folder)).toEqual({
      status: 1,
      stdout: '',
      stderr: `layout: ${message}\n`,
    });
  });
});

describe('-o', () => {
  test('writes what would have been printed, through a link too', () => {
    const folder = scratchFolder({ 'old.svg': 'old' });
    symlinkSync('old.svg', join(folder, 'link.svg'));
    expect(render(['-o', 'link.svg'], 'text', folder)).toMatchObject({ status: 0, stdout: '' });
    expect(readFileSync(join(folder, 'old.svg'), 'utf8')).toBe(render([]).stdout);
    expect(lstatSync(join(folder, 'link.svg')).isSymbolicLink()).toBe(true);
    expect(readdirSync(folder)).toEqual(['link.svg', 'old.svg']);
  });

  test('never overwrites the input, and leaves an earlier picture if the input is bad', () => {
    const folder = scratchFolder({ 'in.txt': 'text', 'old.svg': 'old' });
    symlinkSync('in.txt', join(folder, 'link.svg'));
    expect(render(['in.txt', '-o', 'link.svg'], '', folder).status).toBe(2);
    expect(render(['-o', 'old.svg'], Buffer.from([0x61, 0xff]), folder).status).toBe(1);
    const contents = ['in.txt', 'old.svg'].map((name) => readFileSync(join(folder, name), 'utf8'));
    expect(contents).toEqual(['text', 'old']);
  });

  test('names a file that cannot be written', () => {
    expect(render(['-o', 'absent/out.svg'], 'text', scratchFolder())).toMatchObject({
      status: 1,
      stderr: 'layout: absent/out.svg: no such file or directory\n',
    });
  });
});

describe('a PDF', () => {
  function renderPdf(args, input) {
    const folder = scratchFolder();
    const { status, stderr } = render([...args, '-o', 'out.PDF'], input, folder);
    expect(status, stderr).toBe(0);
    const pdf = readFileSync(join(folder, 'out.PDF'), 'latin1');
    expect(pdf).toMatch(/^%PDF.*%%EOF\n$/s);
    return {
      stderr,
      pdf,
      streams: pdf.match(/\nstream\n(?!<\?xpacket|\s+<\?xpacket).*?endstream/gs),
      pages: pdf.match(/(?<=MediaBox \[0 0 ).*(?=])/g),
    };
  }

  test('has as many pages as its lines need', () => {
    const flags = ['--page', 'letter', '--padding', '96', '--line-height', '20'];
    expect(renderPdf(flags, 'line\n'.repeat(60)).pages).toEqual(['612 792', '612 792']);
    expect(renderPdf(flags, 'line\n'.repeat(61)).pages).toHaveLength(3);
    expect(renderPdf([], '').pages).toEqual(['595.28 841.89']);
  });

  test('is the same a paragraph at a time as when --max-lines makes it one layout', () => {
    const text = [40, 700, 0, 3, 95, 260, 31].map((count) => 'word '.repeat(count)).join('\n');
    const flags = ['--page', 'a5', '--indent', '20', '--align', 'justify'];
    const byParagraph = renderPdf(flags, text);
    expect(byParagraph.pages.length).toBeGreaterThan(3);
    expect(byParagraph.streams).toEqual(renderPdf([...flags, '--max-lines', '9999'], text).streams);
  });

  test('has columns, and a new page at each form feed', () => {
    const flags = ['--page', 'letter', '--padding', '96', '--line-height', '20', '--columns', '2'];
    expect(renderPdf(flags, 'line\n'.repeat(60)).pages).toHaveLength(1);
    expect(renderPdf(flags, 'one\n\f\ntwo\fthree\n\f').pages).toHaveLength(3);
  });

  test('is tagged, with a title and a language', () => {
    const { pdf } = renderPdf(['--title', 'A <b>', '--language', 'de'], 'Eins\n\nZwei');
    expect(pdf.match(/\/S \/P\n/g)).toHaveLength(2);
    expect(pdf).toMatch(/>A &lt;b&gt;<.*\/Lang \(de\)/s);
    expect(renderPdf([], '\n Eins\nZwei').pdf).toMatch(/>Eins<.*\/Lang \(und\)/s);
  });

  test('has no more in its title than --max-lines shows', () => {
    const { pdf } = renderPdf(['-w', '100', '--max-lines', '1'], 'Shown words, and then a secret');
    expect([pdf.includes('Shown'), pdf.includes('secret')]).toEqual([true, false]);
  });

  test('warns of missing characters', () => {
    expect(renderPdf(['--background', '#fed', '--no-system-fonts'], '世').stderr).toBe(
      'layout: no font has U+4E16 世; add one that does with --font\n',
    );
  });
});

test.each([
  ['--page', 'a4'],
  ['--columns', '2'],
  ['--title', 'A picture'],
  ['--columns', '40', '-o', 'out.pdf'],
  ['--page', 'a0', '-o', 'out.pdf'],
  ['-w', '600', '-o', 'out.pdf'],
  ['--padding', '300', '-o', 'out.pdf'],
  ['--variation', 'bold'],
  ['--variation', 'wght=heavy'],
  ['--letter-spacing', 'wide'],
  ['--language', 'not a tag'],
  ['-w', '0'],
  ['--size', 'big'],
  ['--padding', '-1'],
  ['--hyphenate', 'klingon'],
  ['-o', 'picture.png'],
  ['one.txt', 'two.txt'],
])('%s %s is bad usage', (...args) => {
  const { status, stdout, stderr } = render(args, 'text', scratchFolder());
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^layout: .+\n$/);
});
