import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const FONTS = '/usr/share/fonts';
const FOLDERS = [
  'opentype/ebgaramond',
  'opentype/fonts-hosny-amiri',
  'opentype/noto',
  'truetype/liberation',
  'truetype/noto',
  'truetype/ttf-bitstream-vera',
];

/** The path of each font that .ci/run installs. */
export const debianFonts = FOLDERS.flatMap((folder) =>
  readdirSync(join(FONTS, folder)).map((name) => join(FONTS, folder, name)),
).filter((file) => /\.(ttf|otf|ttc)$/.test(file));
