import { checkOptions, checkText, invalid, withOptions } from '@layout/core';
import { prepareParagraph, type StyledSpan } from '@layout/paragraph';
import type { StructureElement } from '../pdfkit.js';
import type { WriteOptions } from './types.js';

/** Options of PDFKit's `text` that would silently do nothing here, and what takes their place. */
const INSTEAD_OF = {
  continued: 'one call with spans',
  lineGap: 'lineHeight or lineSpacing',
  paragraphGap: "a paragraph style's spaceAfter",
  characterSpacing: 'letterSpacing',
  link: 'paint',
  underline: 'paint',
  strike: 'paint',
};

/** A text is prepared in passages. A bad span must be found before the first is drawn, and under its own index. */
function checkSpans(spans: readonly StyledSpan[], text: string, { measurer }: WriteOptions): void {
  if (!Array.isArray(spans)) throw invalid('spans must be an array');
  const shrunk = spans.map((span: StyledSpan, index) => {
    checkOptions(span, `spans[${index}]`);
    const { start, end } = span;
    if (!(
      Number.isInteger(start) &&
      Number.isInteger(end) &&
      0 <= start &&
      start <= end &&
      end <= text.length
    )) {
      throw invalid(
        `spans[${index}].start and .end must be whole numbers from 0 to ${text.length}, in order`,
      );
    }
    return withOptions(span, { start: 0, end: Number(span.box !== undefined && start < end) });
  });
  prepareParagraph(' ', { measurer, spans: shrunk });
}

/** Checks the options that are not passed on, and the spans. */
export function checkWriteOptions<Style>(text: string, options: WriteOptions<Style>): void {
  checkText(text);
  checkOptions(options);
  const { columns = 1, columnGap = 0, onBox, spans, structParent } = options;
  if (!options.measurer) throw invalid('measurer must be a font from loadFont');
  for (const [name, instead] of Object.entries(INSTEAD_OF)) {
    if ((options as Record<string, unknown>)[name])
      throw invalid(`${name} is an option of PDFKit's text; use ${instead}`);
  }
  for (const name of ['x', 'y', 'width'] as const) {
    if (options[name] !== undefined && !Number.isFinite(options[name]))
      throw invalid(`${name} must be a finite number`);
  }
  if (!(Number.isInteger(columns) && columns >= 1))
    throw invalid('columns must be a whole number of at least 1');
  if (!(Number.isFinite(columnGap) && columnGap >= 0))
    throw invalid('columnGap must be a finite number of at least 0');
  if (onBox !== undefined && typeof onBox !== 'function') throw invalid('onBox must be a function');
  if (structParent !== undefined && typeof (structParent as StructureElement)?.add !== 'function') {
    throw invalid('structParent must be an element from document.struct');
  }
  if (spans !== undefined) checkSpans(spans, text, options as WriteOptions);
}
