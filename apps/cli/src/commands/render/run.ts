import { loadFont } from '@layout/font';
import { type Layout, layoutParagraph, prepareParagraph, toSvg } from '@layout/paragraph';
import { stripAnsi } from '@layout/terminal';
import { UsageError } from '../../errors.js';
import { unifyLineEnds } from '../../input/lines.js';
import { readAsSaved } from '../../input/reader.js';
import { write } from '../../output.js';
import { replaceFile } from '../../replace-file.js';
import { hyphenatorFor } from '../../typesetting-flags.js';
import { readColors } from './colors.js';
import { DEFAULTS, type RenderFlags } from './define.js';
import { fallbackFonts, givenFonts, isFamilyName } from './font-sources.js';
import { loadFontFiles, warnOfMissing } from './fonts.js';
import { pageGeometry } from './page.js';
import { checkOutput } from './save.js';

async function readText(path: string, encoding?: string): Promise<string> {
  // Colour codes go first, since one may stand between a CR and its LF.
  const plain = stripAnsi((await readAsSaved(path, { encoding })).given);
  // Blank lines at the end of a file would only make the picture taller.
  return unifyLineEnds(plain).trimEnd();
}

export async function run(path: string, given: RenderFlags): Promise<void> {
  const flags = { ...given, ...(await readColors(given)) };
  const { output = '-', language, italic, variation: variations } = flags;
  const page = /\.pdf$/i.test(output) ? pageGeometry(flags) : undefined;
  const forPdf = (['page', 'columns', 'title'] as const).find((name) => flags[name] !== undefined);
  if (forPdf && !page) throw new UsageError(`--${forPdf} is for a PDF; add -o FILE.pdf`);
  const width = page?.columnWidth ?? flags.width ?? DEFAULTS.width;
  const size = flags.size ?? (page ? DEFAULTS.pdfSize : DEFAULTS.size);
  // PDFKit is slow to load, and a picture does not need it.
  const pdf = page && (await import('./pdf.js'));

  const files = await givenFonts(flags);
  if (output !== '-') checkOutput(output, [path, ...files.map((file) => file.path)]);
  const hyphenator = await hyphenatorFor(flags.hyphenate);
  // A family is regular unless told otherwise, whatever its variable font's default.
  const weight = flags.weight ?? ((flags.font ?? []).every(isFamilyName) ? 400 : undefined);
  const settings = { size, weight, italic, language, variations };
  const givenFont = await loadFontFiles(files, settings);

  const text = await readText(path, flags.encoding);
  const added = flags.systemFonts ? await fallbackFonts(givenFont, files, text, flags) : [];
  const font = added.length > 0 ? await loadFont([...files, ...added], settings) : givenFont;
  const writingMode = flags.vertical ? ('vertical-rl' as const) : undefined;
  const options = { ...flags, measurer: font, hyphenator, width, writingMode };
  const set = (): Layout => layoutParagraph(prepareParagraph(text, options), options);
  const shownOf = ({ lines }: Layout): string => text.slice(0, lines.at(-1)?.end);

  if (page && pdf) {
    const shown = flags.maxLines ? shownOf(set()) : text;
    warnOfMissing(font, shown);
    const title = pdf.titleOf(shown, flags.title);
    return replaceFile(output, await pdf.toPdf(text, page, { ...options, title }));
  }
  const layout = set();
  warnOfMissing(font, shownOf(layout));
  const svg = toSvg(layout, { ...flags, width });
  return output === '-' ? write(svg) : replaceFile(output, svg);
}
