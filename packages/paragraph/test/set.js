import { layoutParagraph, prepareParagraph } from '../src/index.js';

/** Prepares and lays out a text, with the options of both steps in one object. */
export const set = (text, options = {}) =>
  layoutParagraph(prepareParagraph(text, options), { width: Infinity, ...options });

/** A measurer that makes each UTF-16 unit `size` wide. */
export const fixed = (size, metrics) => ({
  measure: (_, start, end) => (end - start) * size,
  metrics,
});

/** Each line of a layout in cells, as a screen would show it. */
export const picture = ({ lines }) =>
  lines.map(({ x, runs }) => {
    const shown = runs.map(({ text, direction }) =>
      direction === 'rtl' ? [...text].reverse().join('') : text,
    );
    // Capitals stand for Hebrew letters, so that an editor does not reorder the expected lines.
    return (' '.repeat(Math.max(x, 0)) + shown.join('')).replace(/[א-ת]/g, (letter) =>
      String.fromCharCode(letter.charCodeAt(0) - 0x5d0 + 65),
    );
  });

/** Turns capitals into Hebrew letters. */
export const hebrew = (text) =>
  text.replace(/[A-Z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) - 65 + 0x5d0));
