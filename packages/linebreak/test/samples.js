import { loadTexWidths } from '@layout/fixtures';
import fc from 'fast-check';

const texWidths = loadTexWidths();

/** cmr10, in scaled points. It gives NaN for anything that TeX's font lacks. */
export const texMeasurer = {
  measure(text, start, end) {
    let width = 0;
    for (let offset = start; offset < end; offset++) width += texWidths[text[offset]];
    return width;
  },
};

/** Gives every code unit a width of its own between 1 and 2, none of them exact in binary. */
export const unevenMeasurer = {
  measure(text, start, end) {
    let width = 0;
    for (let offset = start; offset < end; offset++) width += 1 + (text.charCodeAt(offset) % 7) / 7;
    return width;
  },
};

// prettier-ignore
const PARTS = [
  'a', 'to', 'word', 'lengthy', 'well-made', ' ', ' ', ' ', ' ', '  ', '\t', '\n', '\r\n', '\u00a0',
  '\u00ad', '\u200b', '\u0301', '\u0600', '(', ')', '!', '“', '”', '—', '3.14', '漢', '字', '。', 'ー',
  '한', 'ฉันชอบ', 'क्षि', 'אב', '🙂', '👩‍🚀', '🇧🇷', '🏽', '\ud800', 'https://a.org/b-c/d', '--dry-run',
];

export const awkwardText = fc.string({
  unit: fc.constantFrom(...PARTS),
  maxLength: 25,
  size: 'max',
});

export const anyFit = fc.record({
  fit: fc.constantFrom('greedy', 'optimal', 'balanced'),
  justify: fc.boolean(),
});
