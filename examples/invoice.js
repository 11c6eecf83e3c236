// Sets an invoice as one text: columns by tab stops, and the terms as a numbered list.
// Usage: node examples/invoice.js [OUT.svg]
import { readFileSync, writeFileSync } from 'node:fs';
import { loadFont } from '@layout/font';
import { layoutParagraph, prepareParagraph, toSvg } from '@layout/paragraph';

const WIDTH = 480;
const file = new URL(
  import.meta.resolve('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'),
);
const measurer = await loadFont(readFileSync(file), { size: 14 });

const [bold, grey] = [{ weight: 700 }, { color: '#667' }];
const toEdge = { at: WIDTH, align: 'end' };
const quantity = { at: 300, align: 'end' };
const amount = { at: WIDTH - 24, align: 'decimal' };
const row = { paragraph: { tabStops: [{ ...quantity, leader: ' .' }, amount] } };
const heading = { style: grey, paragraph: { spaceBefore: 20, tabStops: [quantity, toEdge] } };

const paragraphs = [
  ['Invoice\t2027-014', { font: { size: 28, ...bold }, paragraph: { tabStops: [toEdge] } }],
  ['Item\tQuantity\tAmount (€)', heading],
  ['Typesetting, by the hour\t12\t1,140.00', row],
  ['Proofs\t3\t37.50', row],
  ['Postage\t1\t8.95', row],
  ['Discount\t1\t(100)', row],
  ['Total\t1,086.45', { font: bold, paragraph: { spaceBefore: 8, tabStops: [amount] } }],
  ['Terms', heading],
  ...[
    'Payment is due within thirty days.',
    'Corrections that are asked for after the second proof has been approved are charged by the hour.',
    'The files are yours once this invoice is paid.',
  ].map((term, index) => [term, { paragraph: { marker: `${index + 1}.`, inset: 24 } }]),
];

let text = '';
const spans = paragraphs.map(([own, settings]) => {
  if (text) text += '\n';
  return { start: text.length, end: (text += own).length, ...settings };
});
const layout = layoutParagraph(prepareParagraph(text, { measurer, spans }), {
  width: WIDTH,
  lineSpacing: 1.6,
});
const svg = toSvg(layout, { padding: 32, background: 'white', paint: (style) => style });
writeFileSync(process.argv[2] ?? 'invoice.svg', svg);
