// Collects a glyph's outline from HarfBuzz's callbacks: https://harfbuzz.github.io/harfbuzz-hb-draw.html
import { compile } from '#wasm';
import type { PathCommand } from '@layout/core';
import { hb, pointerTo } from './instance.js';

const COMMANDS = {
  move_to: 'M',
  line_to: 'L',
  quadratic_to: 'Q',
  cubic_to: 'C',
  close_path: 'Z',
} as const;

let drawFuncs: number;
/** The outline that is being drawn. */
let path: PathCommand[];

/** Each callback gets three pointers, its coordinates and one more pointer. */
const callbackFor =
  (type: PathCommand['type']) =>
  (...values: number[]): void =>
    void path.push({ type, values: values.slice(3, -1) });

export async function connectCallbacks(): Promise<void> {
  const draw = Object.fromEntries(
    Object.entries(COMMANDS).map(([name, type]) => [name, callbackFor(type)]),
  );
  // This module only turns them into WebAssembly functions: see scripts/write-wasm.js.
  const { exports } = await WebAssembly.instantiate(await compile('draw-callbacks'), { draw });
  drawFuncs = hb.hb_draw_funcs_create();
  for (const name of Object.keys(COMMANDS)) {
    hb[`hb_draw_funcs_set_${name}_func`](drawFuncs, pointerTo(exports[name]), 0, 0);
  }
}

export function drawGlyph(font: number, glyph: number): PathCommand[] {
  path = [];
  hb.hb_font_draw_glyph(font, glyph, drawFuncs, 0);
  return path;
}
