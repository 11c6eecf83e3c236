import { loadFont } from '@layout/font';
import { loadHyphenator } from '@layout/hyphenate';
import { layoutParagraph, prepareParagraph, toSvg } from '@layout/paragraph';

export async function layOutCard(fontBytes) {
  const measurer = await loadFont(fontBytes, { size: 48 });
  const hyphenator = await loadHyphenator('en-us');
  const prepared = prepareParagraph('Uncomplicated typography, everywhere', {
    measurer,
    hyphenator,
  });
  return layoutParagraph(prepared, { width: 280 });
}

export const drawCard = async (fontBytes) => toSvg(await layOutCard(fontBytes));
