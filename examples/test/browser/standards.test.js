// veraPDF checks the example, the command and the library against the standards that they claim.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { loadFont } from '@layout/font';
import { writeText } from '@layout/pdf';
import PDFDocument from 'pdfkit';
import { afterAll, expect, test } from 'vitest';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'layout-standards-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const node = (args, input) => execFileSync(process.execPath, args, { cwd, input, stdio: 'pipe' });
const render = (args, input) =>
  node([pathOf('../../../apps/cli/bin/layout.cjs'), 'render', ...args], input);

/** A line for each file, and after one that fails, a line for each clause that it breaks. */
function validate(flavour, ...files) {
  const { stdout, error } = spawnSync(
    'verapdf',
    ['-f', flavour, '--format', 'text', '-v', ...files],
    { cwd, encoding: 'utf8' },
  );
  if (error) throw error;
  return stdout
    .trim()
    .replace(/\S*\/(?=\w+\.pdf)/g, '')
    .split('\n');
}

test('the report is PDF/UA-1 and PDF/A-2b', () => {
  node([pathOf('../../report.js'), 'report.pdf']);
  expect(validate('ua1', 'report.pdf')).toEqual(['PASS report.pdf ua1']);
  expect(validate('2b', 'report.pdf')).toEqual(['PASS report.pdf 2b']);
});

test('what layout render writes is PDF/UA-1', () => {
  const chapter = `${readFileSync(pathOf('../../report.md'))}\n${readFileSync(pathOf('../../multilingual.txt'))}`;
  const book = Array(8).fill(chapter).join('\f');
  render(
    ['--align', 'justify', '--hyphenate', 'en-us', '--title', 'A <book> & more', '-o', 'book.pdf'],
    book,
  );
  render(
    ['--columns', '2', '--background', '#fed', '--no-system-fonts', '-o', 'boxes.pdf'],
    chapter,
  );
  render(
    ['--font', 'Noto Nastaliq Urdu', '--language', 'ur', '-o', 'urdu.pdf'],
    'تمام انسان آزاد پیدا ہوئے ہیں۔',
  );
  const files = ['book.pdf', 'boxes.pdf', 'urdu.pdf'];
  expect(validate('ua1', ...files).sort()).toEqual(files.map((file) => `PASS ${file} ua1`));
});

test.each([
  ['1b', '1.4'],
  ['2b', '1.7'],
  ['2a', '1.7'],
])(
  'text with a missing character, two meanings of a glyph and a CFF font is PDF/A-%s',
  async (flavour, pdfVersion) => {
    const files = [
      '/usr/share/fonts/opentype/ebgaramond/EBGaramond12-Regular.otf',
      new URL(import.meta.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf')),
    ];
    const document = new PDFDocument({
      subset: `PDF/A-${flavour}`,
      pdfVersion,
      tagged: true,
      lang: 'en',
    });
    for (const file of files) {
      await writeText(document, 'An (office) 漢\nשָׁלוֹם (עולם)', {
        measurer: await loadFont(readFileSync(file)),
      });
    }
    document.end();
    writeFileSync(join(cwd, 'archive.pdf'), await buffer(document));
    expect(validate(flavour, 'archive.pdf')).toEqual([`PASS archive.pdf ${flavour}`]);
  },
);

test("the report's structure has a space where a line breaks", () => {
  node([pathOf('../../report.js'), 'spaces.pdf']);
  const structure = execFileSync('pdfinfo', ['-struct-text', 'spaces.pdf'], {
    cwd,
    encoding: 'utf8',
  });
  expect(structure).toContain(
    'A number stays with its sign, so that 25% and $40 are never parted.',
  );
});
