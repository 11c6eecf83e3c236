import xterm from '@xterm/headless';
import { expect } from 'vitest';

const FLAGS = [
  'isBold',
  'isDim',
  'isItalic',
  'isBlink',
  'isInverse',
  'isInvisible',
  'isStrikethrough',
  'isOverline',
];

const terminal = new xterm.Terminal({ rows: 1, allowProposedApi: true, convertEol: true });

/** xterm.js leaves old bits beside a palette index, and sets them all for the default. */
function underlineColour(bits) {
  if (bits === 0 || bits === 0x3ffffff) return undefined;
  return bits >> 24 === 3 ? bits : bits & 0xff;
}

/** The public API has no way to a cell's link, underline style or underline colour. */
function styleOf(cell) {
  const extended = cell.hasExtendedAttrs() ? cell.extended : { underlineColor: 0 };
  const isUnderlined = cell.isUnderline();
  return JSON.stringify({
    flags: FLAGS.filter((flag) => cell[flag]()),
    foreground: cell.isFgDefault() ? undefined : [cell.getFgColorMode(), cell.getFgColor()],
    background: cell.isBgDefault() ? undefined : [cell.getBgColorMode(), cell.getBgColor()],
    underline: isUnderlined
      ? [cell.getUnderlineStyle(), underlineColour(extended.underlineColor)]
      : undefined,
    link: terminal._core._oscLinkService.getLinkData(extended.urlId),
  });
}

function writtenCells() {
  const { active } = terminal.buffer;
  const cells = [];
  for (let y = 0; y < active.length; y++) {
    for (let x = 0, row = active.getLine(y); x < row.length; x++) {
      const cell = row.getCell(x);
      if (cell.getChars() !== '') cells.push({ text: cell.getChars(), style: styleOf(cell) });
    }
  }
  return cells;
}

/** Shows text in a terminal that has just been reset, and gives the cells that it wrote to. */
export function show(text) {
  return new Promise((resolve) => {
    terminal.write(`\x1b]8;;\x07\x1bc${text}`, () => resolve(writtenCells()));
  });
}

/** Shows each line alone, checks that it leaves no style open, and gives the cells of all. */
export async function showApart(wrapped) {
  // An underline colour that was left open shows only under an underline.
  const probe = '$\x1b[4m$';
  const lines = ['', ...wrapped.split('\n')];
  const [unstyled, ...shown] = await Promise.all(lines.map((line) => show(line + probe)));
  return shown.flatMap((cells) => {
    expect(cells.slice(-2), 'after the line').toEqual(unstyled);
    return cells.slice(0, -2);
  });
}
