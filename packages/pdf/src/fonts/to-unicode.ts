// A font's ToUnicode map (ISO 32000-1, 9.10.3), which gives each code one meaning.
import { utf16 } from '../syntax.js';

export interface MappedGlyph {
  /** What shows it in a string, in hexadecimal. */
  code: string;
  /** What it stands for. */
  text: string;
}

/** The limits of a CMap: entries in one block, and UTF-16 units in one entry. */
const MAX_ENTRIES = 100;
export const MAX_TEXT_LENGTH = 256;
/** For a glyph that stands for nothing. With no entry, it would be read as its code. */
export const WORD_JOINER = '\u2060';

/** PDF/A and PDF/UA forbid these three in the map. */
const allowed = (text: string): string =>
  text.replaceAll('\ufeff', WORD_JOINER).replace(/[\0\ufffe]/g, '\ufffd');

export function toUnicode(glyphs: readonly MappedGlyph[], codeDigits: number): string {
  const entries = glyphs.map(({ code, text }) => `<${code}> <${utf16(allowed(text))}>`);
  const blocks = [];
  for (let start = 0; start < entries.length; start += MAX_ENTRIES) {
    const block = entries.slice(start, start + MAX_ENTRIES);
    blocks.push(`${block.length} beginbfchar`, ...block, 'endbfchar');
  }
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange',
    `<${'0'.repeat(codeDigits)}> <${'f'.repeat(codeDigits)}>`,
    'endcodespacerange',
    ...blocks,
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}
