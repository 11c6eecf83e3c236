import { UsageError } from '../../errors.js';

export interface Colors {
  color: string;
  background: string;
}

export const DEFAULT_COLORS: Colors = { color: 'black', background: 'white' };

/** Checks one flag, and spells its colour so that every SVG viewer reads it. */
async function readColor(flag: keyof Colors, given: string): Promise<string> {
  // The parser is slow to load.
  if (given === DEFAULT_COLORS[flag]) return given;
  const { parseColor } = await import('@layout/pdf');
  try {
    const { rgb, opacity } = parseColor(given);
    if (opacity === 0) return 'none';
    // Some viewers paint `oklch()` and the like in black.
    if (!given.includes('(')) return given.trim();
    const channels = rgb.map(Math.round).join(', ');
    return opacity < 1 ? `rgba(${channels}, ${opacity})` : `rgb(${channels})`;
  } catch (error) {
    throw new UsageError(`--${flag}: ${(error as Error).message}`);
  }
}

export async function readColors({ color, background }: Colors): Promise<Colors> {
  return {
    color: await readColor('color', color),
    background: await readColor('background', background),
  };
}
