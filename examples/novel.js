// Sets a Japanese story in vertical lines with ruby, on pages of a pocket book.
// Usage: node examples/novel.js [OUT.pdf]
import { createWriteStream, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadFont } from '@layout/font';
import { writeText } from '@layout/pdf';
import PDFDocument from 'pdfkit';

const [SIZE, CHARACTERS_IN_A_LINE] = [9, 38];

const { resolve } = createRequire(import.meta.url);
const files = ['japanese', 'latin'].map((subset) =>
  readFileSync(resolve(`@fontsource/noto-sans-jp/files/noto-sans-jp-${subset}-400-normal.woff2`)),
);

// The file gives a reading as {base|reading}.
const source = readFileSync(new URL('novel.txt', import.meta.url), 'utf8');
let text = '';
const spans = [];
for (const [plain, base, ruby] of source.matchAll(/\{(.+?)\|(.+?)\}|[^{]+/g)) {
  if (ruby) spans.push({ start: text.length, end: text.length + base.length, ruby });
  text += base ?? plain;
}
const [title] = text.split('\n');
const heading = { tag: 'H1', inset: 3 * SIZE, spaceAfter: 2 * SIZE };
spans.push({ start: 0, end: title.length, font: { size: 1.5 * SIZE }, paragraph: heading });

const pdf = new PDFDocument({ size: 'A6', margin: 36, tagged: true, lang: 'ja' });
pdf.pipe(createWriteStream(process.argv[2] ?? 'novel.pdf'));
await writeText(pdf, text, {
  measurer: await loadFont(files, { size: SIZE, language: 'ja' }),
  spans,
  writingMode: 'vertical-rl',
  width: CHARACTERS_IN_A_LINE * SIZE,
  lineSpacing: 1.75,
  align: 'justify',
  punctuation: 'trim',
  hangingPunctuation: true,
});
pdf.end();
