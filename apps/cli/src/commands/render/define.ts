import { type Command, InvalidArgumentError, Option } from 'commander';
import { encodingOption, parseCount, parsePositive } from '../../flags.js';
import { type TypesettingFlags, typesettingOptions } from '../../typesetting-flags.js';
import { type Colors, DEFAULT_COLORS } from './colors.js';
import { type PageFlags, PAGES } from './page.js';

export interface RenderFlags extends TypesettingFlags, PageFlags, Colors {
  font?: string[];
  systemFonts: boolean;
  weight?: number;
  italic?: boolean;
  size?: number;
  variation?: Record<string, number>;
  language?: string;
  letterSpacing?: number;
  output?: string;
  title?: string;
  lineHeight?: number;
  lineSpacing?: number;
  kashida?: boolean;
  hangingPunctuation?: boolean;
  indent?: number;
  hangingIndent?: number;
  maxLines?: number;
  encoding?: string;
}

export const DEFAULTS = { width: 600, size: 16, pdfSize: 12 };

const EXAMPLES = `
Each input line is a paragraph. In an SVG, letters are outlines, so it needs no
font; the text is its accessible label. A PDF has pages of tagged text that can
be searched. Its lengths are points, and a form feed starts a page.

Examples:
  echo 'Hello, שלום' | layout render --size 48 -o hello.svg
  layout render essay.txt -w 320 --fit optimal --align justify --hyphenate en-us
  layout render title.txt --font 'Noto Serif' --weight 700 --italic -o title.svg
  layout render poem.txt --font Lora.ttf --font NotoSerifCJK.ttc#2 -o poem.svg
  layout render book.txt --page a5 --align justify --hyphenate en-us -o book.pdf
  layout render news.txt --columns 2 --title 'The news' --language en -o news.pdf
  layout render novel.txt --vertical --font 'Noto Serif CJK JP' -o novel.pdf`;

const parseLength = (value: string): number =>
  /^0+(\.0*)?$/.test(value) ? 0 : parsePositive(value);
const append = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function parseNumber(value: string): number {
  const number = /^[-+]?[\d.]+$/.test(value) ? Number(value) : NaN;
  if (!Number.isFinite(number)) throw new InvalidArgumentError('It must be a number.');
  return number;
}

function parseWeight(value: string): number {
  const weight = /^[\d.]+$/.test(value) ? Number(value) : NaN;
  if (weight >= 1 && weight <= 1000) return weight;
  throw new InvalidArgumentError('It must be a number from 1 to 1000, such as 700 for bold.');
}

function addVariations(list: string, earlier?: Record<string, number>): Record<string, number> {
  const variations = { ...earlier };
  for (const setting of list.split(',')) {
    const [, axis, value] = /^ *(\w{4})=(.+)$/.exec(setting) ?? [];
    if (!axis) throw new InvalidArgumentError('It must be an axis and a value, such as wght=700.');
    variations[axis] = parseNumber(value);
  }
  return variations;
}

export function defineRender(program: Command): Command {
  const command = program
    .command('render')
    .description('set text in a real font, and draw it as SVG or PDF')
    .argument('[file]', 'file to read; none, or -, is standard input', '-')
    .option(
      '-w, --width <px>',
      `line width (default: ${DEFAULTS.width}, or what the page has room for)`,
      parsePositive,
    )
    .option(
      '--font <name>',
      "an installed family, or a TTF, OTF, TTC, WOFF or WOFF2 file, FILE#N for a TTC's font N; repeat for fallbacks (default: DejaVu Sans)",
      append,
    )
    .option('--weight <n>', 'from 1 to 1000: 400 is regular and 700 bold', parseWeight)
    .option('--italic', 'use italics, or slant a font that has none')
    .option('--no-system-fonts', 'add no installed fonts for characters that the others lack')
    .option(
      '--size <px>',
      `font size (default: ${DEFAULTS.size}, or ${DEFAULTS.pdfSize} in a PDF)`,
      parsePositive,
    )
    .option(
      '--variation <axis=n>',
      'an axis of a variable font, such as wght=700; repeat for more',
      addVariations,
    )
    .option(
      '--language <tag>',
      "the text's language, such as sr or ja, for its letter forms and a PDF's screen readers",
    )
    .option('--letter-spacing <px>', 'room after each letter; may be negative', parseNumber)
    .option('-o, --output <file>', 'SVG or .pdf file to write (default: SVG on standard output)')
    .addOption(
      new Option('--page <size>', "size of a PDF's pages (default: a4)").choices(
        Object.keys(PAGES),
      ),
    )
    .option('--columns <n>', "columns on each of a PDF's pages (default: 1)", parseCount)
    .option('--title <text>', "a PDF's title (default: the first line of the text)")
    .option('--line-height <px>', "distance between lines (default: the font's)", parsePositive)
    .addOption(
      new Option('--line-spacing <n>', 'the same, as a multiple of the size')
        .argParser(parsePositive)
        .conflicts('lineHeight'),
    )
    .option('--indent <px>', 'indent of the first line of each paragraph', parseLength)
    .option('--hanging-indent <px>', 'indent of the other lines', parseLength)
    .option('--max-lines <n>', 'end with an ellipsis after this many lines', parseCount);
  for (const option of typesettingOptions()) command.addOption(option);
  return command
    .option('--kashida', 'stretch justified Arabic at its joins, before its spaces')
    .option('--hanging-punctuation', 'let stops, commas, hyphens and quotes stand in the margin')
    .option('--vertical', 'lines run down, from right to left; --width is their length')
    .option('--padding <px>', "room on each side of the text, or a page's margin", parseLength)
    .option('--color <color>', 'colour of the text, as in CSS', DEFAULT_COLORS.color)
    .option('--background <color>', 'colour behind the text, or none', DEFAULT_COLORS.background)
    .addOption(encodingOption())
    .addHelpText('after', EXAMPLES);
}
