// Sets a text file as justified, hyphenated pages of a PDF.
// Usage: node examples/pdf.js TEXT OUT.pdf
import { createWriteStream, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadFont } from '@layout/font';
import { loadHyphenator } from '@layout/hyphenate';
import { layoutParagraph, prepareParagraph } from '@layout/paragraph';
import PDFDocument from 'pdfkit';

const MARGIN = 50;
const SIZE = 11;

const [input, output] = process.argv.slice(2);
if (!output) throw new Error('usage: node examples/pdf.js TEXT OUT.pdf');
const text = readFileSync(input, 'utf8').trimEnd();

const { resolve } = createRequire(import.meta.url);
const bytes = readFileSync(resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'));
const font = await loadFont(bytes, { size: SIZE });
const missing = font.missing(text);
if (missing.length > 0) console.error(`The font lacks: ${missing.join(' ')}`);

const pdf = new PDFDocument({ size: 'A5' }).font(bytes).fontSize(SIZE);
pdf.pipe(createWriteStream(output));

const hyphenator = await loadHyphenator('en-us');
const layout = layoutParagraph(prepareParagraph(text, { measurer: font, hyphenator }), {
  width: pdf.page.width - 2 * MARGIN,
  fit: 'optimal',
  align: 'justify',
  lineHeight: 16,
});

function drawRun({ text, x: left, direction }, y) {
  const x = MARGIN + left;
  // With `features`, pdfkit shapes the run as a whole, and not word by word.
  const options = { lineBreak: false, baseline: 'alphabetic', features: [] };
  // pdfkit guesses a direction from the script, and mirrors no brackets. Where it might go wrong,
  // HarfBuzz's outlines are what shows, and invisible text keeps the page searchable.
  const needsOutlines = direction === 'rtl' || /\p{Script=Arabic}/u.test(text);
  if (needsOutlines) pdf.path(font.outline(text, { x, y, direction })).fillOpacity(1).fill();
  pdf.fillOpacity(needsOutlines ? 0 : 1).text(text, x, y, options);
}

let pageTop = 0;
for (const line of layout.lines) {
  if (line.y + line.height - pageTop > pdf.page.height - 2 * MARGIN) {
    pdf.addPage();
    pageTop = line.y;
  }
  for (const run of line.runs) drawRun(run, MARGIN + line.baseline - pageTop);
}
pdf.end();
