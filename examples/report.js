// Sets a report in two columns, with a running header, a picture, links, a list and five scripts.
// The file is tagged, and follows both PDF/UA-1 and PDF/A-2b.
// Usage: node examples/report.js [OUT.pdf]
import { createWriteStream, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadFont } from '@layout/font';
import { loadHyphenator } from '@layout/hyphenate';
import { writeText } from '@layout/pdf';
import PDFDocument from 'pdfkit';

const [PAGE_WIDTH, PAGE_HEIGHT, MARGIN, GAP] = [595, 595, 54, 22];
const COLUMN_WIDTH = (PAGE_WIDTH - 2 * MARGIN - GAP) / 2;

const read = (path) => readFileSync(new URL(path, import.meta.url));
const { resolve } = createRequire(import.meta.url);
const files = [
  '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  '@fontsource-variable/inter/files/inter-cyrillic-wght-normal.woff2',
  '@fontsource/amiri/files/amiri-arabic-400-normal.woff2',
  '@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-400-normal.woff2',
  '@fontsource/noto-color-emoji/files/noto-color-emoji-emoji-400-normal.woff2',
  'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
];
const font = await loadFont(
  files.map((file) => readFileSync(resolve(file))),
  { size: 10.5 },
);
const hyphenator = await loadHyphenator('en-us');

const heading = (tag, size, spaceAfter) => ({
  font: { size, weight: 700 },
  style: { color: '#14213d' },
  hyphenator: null,
  paragraph: { tag, align: 'start', spaceBefore: 10, spaceAfter, keepWithNext: true },
});
/** By the mark that starts a paragraph in Markdown. */
const STYLES = {
  '# ': heading('H1', 26, 12),
  '## ': heading('H2', 14, 2),
  '- ': { paragraph: { marker: '•', inset: 14, align: 'start', spaceAfter: 5 } },
  '': { paragraph: { spaceAfter: 8 } },
};

/** Turns paragraphs of Markdown into one text and its spans. A picture is a box over its description. */
function parse(paragraphs) {
  let text = '';
  const spans = [];
  for (const paragraph of paragraphs) {
    const [, mark = '', body] = /^(#+ |- )?(.*)/.exec(paragraph.replace(/\n */g, ' '));
    const start = text.length;
    for (const [plain, isPicture, words, url] of body.matchAll(/(!?)\[(.*?)\]\((.*?)\)|./gu)) {
      const span = { start: text.length, end: (text += words ?? plain).length };
      if (isPicture) {
        const picture = pdf.openImage(read(url));
        const box = {
          width: COLUMN_WIDTH,
          height: (COLUMN_WIDTH * picture.height) / picture.width,
        };
        spans.push({ ...span, box, style: { picture } });
      } else if (url)
        spans.push({ ...span, style: { color: '#0b57d0', underline: true, link: url } });
    }
    spans.push({ start, end: text.length, ...STYLES[mark] });
    text += '\n';
  }
  return { text, spans };
}

const [first, ...rest] = String(read('report.md'))
  .trim()
  .split(/\n\n|\n(?=- )/);
const pdf = new PDFDocument({
  size: [PAGE_WIDTH, PAGE_HEIGHT],
  margin: MARGIN,
  autoFirstPage: false,
  pdfVersion: '1.7',
  subset: 'PDF/A-2b',
  tagged: true,
  lang: 'en',
  info: { Title: first.replace('# ', '') },
  displayTitle: true,
});
// PDFKit declares one standard. This declares the other.
pdf.appendXML(String(read('pdf-ua.xml')));
pdf.pipe(createWriteStream(process.argv[2] ?? 'report.pdf'));

let pageNumber = 0;
pdf.on('pageAdded', () => {
  const header = { measurer: font.withSize(8), y: 30, paint: () => ({ color: '#555' }) };
  pdf.markContent('Artifact', { type: 'Pagination' });
  // Text that fits on its page is drawn at once.
  writeText(pdf, pdf.info.Title, header);
  writeText(pdf, String(++pageNumber), { ...header, align: 'end' });
  pdf.rect(MARGIN, pdf.y + 3, PAGE_WIDTH - 2 * MARGIN, 0.5).fill('#bbb');
  pdf.endMarkedContent();
  pdf.y = MARGIN + 8;
});
pdf.addPage();

const options = { measurer: font, paint: (style) => style };
const [title, body] = [parse([first]), parse(rest)];
await writeText(pdf, title.text, { ...options, spans: title.spans });
await writeText(pdf, body.text, {
  ...options,
  spans: body.spans,
  columns: 2,
  columnGap: GAP,
  hyphenator,
  lineSpacing: 1.55,
  fit: 'optimal',
  align: 'justify',
  onBox: ({ style }, { x, y, width }) => pdf.image(style.picture, x, y, { width }),
});
pdf.end();
