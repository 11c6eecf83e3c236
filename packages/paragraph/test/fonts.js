import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

export const dejavu = () => readFileSync(resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'));

/** The bytes of one of Fontsource's web fonts. Arimo has the metrics of Liberation Sans. */
export const fontsource = (name, subset) =>
  readFileSync(resolve(`@fontsource/${name}/files/${name}-${subset}-400-normal.woff2`));

/** A variable font with an axis of optical size, from 14 to 32. */
export const opticalInter = () =>
  readFileSync(resolve('@fontsource-variable/inter/files/inter-latin-opsz-normal.woff2'));
