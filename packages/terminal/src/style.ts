/** One thing that is switched on, such as bold, a background colour or a hyperlink. */
interface Attribute {
  /** An attribute replaces the one in the same slot. */
  slot: number;
  open: string;
  close: string;
}

/** What is switched on at one place in a text, oldest first. It is never changed in place. */
export type Style = readonly Attribute[];

/** Ranges of SGR codes, each with the code that ends them. */
const CLOSERS = [
  [1, 2, 22], // bold, faint
  [3, 3, 23], // italic
  [4, 4, 24], // underline
  [5, 6, 25], // blink
  [7, 7, 27], // inverse
  [8, 8, 28], // hidden
  [9, 9, 29], // crossed out
  [11, 19, 10], // fonts
  [20, 20, 23], // Fraktur
  [21, 21, 24], // double underline
  [26, 26, 50], // proportional spacing
  [30, 38, 39], // foreground
  [40, 48, 49], // background
  [51, 52, 54], // framed, encircled
  [53, 53, 55], // overline
  [58, 58, 59], // underline colour
  [60, 64, 65], // ideogram marks
  [73, 74, 75], // superscript, subscript
  [90, 97, 39], // bright foreground
  [100, 107, 49], // bright background
];
const UNDERLINE_OFF = 24;
/** Of the codes that these end, a new one replaces the last. All others add up. */
const EXCLUSIVE = [10, UNDERLINE_OFF, 39, 49, 75];
const LINK_SLOT = 0;

const SGR = /^(?:\x1b\[|\x9b)([\d:;]*)m/;
const LINK = /^(?:\x1b]|\x9d)8;[^;]*;(.*?)(\x07|\x1b\\|\x9c)/s;

const sgr = (parameters: string | number): string => `\x1b[${parameters}m`;

function withAttribute(style: Style, attribute: Attribute): Style {
  return [...style.filter(({ slot }) => slot !== attribute.slot), attribute];
}

function applyCodes(style: Style, parameters: string[]): Style {
  for (let index = 0; index < parameters.length; index++) {
    let parameter = parameters[index];
    if (/^[345]8$/.test(parameter)) {
      // A colour: 5 and an index follow, or 2 and red, green and blue.
      const count = Number(parameters[index + 1]) === 2 ? 4 : 2;
      parameter = parameters.slice(index, index + count + 1).join(';');
      index += count;
    }
    const code = /^4:0+$/.test(parameter) ? UNDERLINE_OFF : parseInt(parameter) || 0;
    const closer = CLOSERS.find(([first, last]) => code >= first && code <= last)?.[2];
    if (closer) {
      const slot = EXCLUSIVE.includes(closer) ? closer : code;
      style = withAttribute(style, { slot, open: sgr(parameter), close: sgr(closer) });
    } else {
      // A full reset leaves a hyperlink open.
      style = style.filter(({ slot, close }) => (code ? close !== sgr(code) : slot === LINK_SLOT));
    }
  }
  return style;
}

/** The style after `sequence`. It is the same object unless that is an SGR or a hyperlink. */
export function applyEscape(style: Style, sequence: string): Style {
  const codes = SGR.exec(sequence);
  if (codes) return applyCodes(style, codes[1].split(';'));
  const link = LINK.exec(sequence);
  if (!link) return style;
  return link[1]
    ? withAttribute(style, { slot: LINK_SLOT, open: sequence, close: `\x1b]8;;${link[2]}` })
    : style.filter(({ slot }) => slot !== LINK_SLOT);
}

/** The sequences that lead from no style to `style`. */
export function opening(style: Style): string {
  return style.reduce((sequences, { open }) => sequences + open, '');
}

/** The sequences that lead from `style` to none. */
export function closing(style: Style): string {
  return style.reduce((sequences, { close }) => close + sequences, '');
}
