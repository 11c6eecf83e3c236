import type { Face } from '@layout/core';
import type { GlyphArt } from './glyph-art.js';
import { glyphMatrix, unplace } from './placement.js';
import { colorGlyphElement } from './svg-color.js';
import { pathData } from './svg-path.js';
import type { ItemOf } from './types.js';
import { round } from './xml.js';

declare const btoa: (bytes: string) => string;

/** Writing an outline takes longer than all else in a small picture. Its face owns the art, and so this. */
const paths = /* @__PURE__ */ new WeakMap<GlyphArt, string>();

function pathOf(art: GlyphArt & { kind: 'outline' }): string {
  let path = paths.get(art);
  if (path === undefined) paths.set(art, (path = pathData(art.outline)));
  return path;
}

/** A glyph as an element in font units, with y upwards, or nothing if it has no ink. */
function glyphElement(art: GlyphArt, id: string): string {
  if (art.kind === 'outline') {
    const path = pathOf(art);
    return path && `<path id="${id}" d="${path}"/>`;
  }
  if (art.kind === 'layers') return colorGlyphElement(art, id);
  const { png, box } = art;
  const place = `x="${box.left}" y="${-box.top}" width="${box.right - box.left}" height="${box.top - box.bottom}"`;
  const data = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
  return `<image id="${id}" transform="scale(1 -1)" ${place} preserveAspectRatio="none" xlink:href="data:image/png;base64,${data}"/>`;
}

/** The glyphs of one picture. Each is defined once, whatever its size and colour. */
export class GlyphDefinitions {
  readonly elements: string[] = [];
  length = 0;
  readonly #ids = new Map<Face, Map<number, string>>();

  /** Each ID starts with `prefix`. */
  constructor(private readonly prefix: string) {}

  /** A group that draws a run, with `attributes` of its own. With a `strokeWidth`, colour glyphs are left out. */
  use({ run, art }: ItemOf<'glyphs'>, attributes: string, strokeWidth?: number): string {
    const { face, size, ids, xs, ys } = run;
    const defined = this.#ids.get(face) ?? new Map<number, string>();
    this.#ids.set(face, defined);
    const matrix = glyphMatrix(run, 0);
    let uses = '';
    for (let index = 0; index < art.length; index++) {
      if (strokeWidth && art[index].kind !== 'outline') continue;
      let id = defined.get(ids[index]);
      if (id === undefined) defined.set(ids[index], (id = this.#define(art[index])));
      if (!id) continue;
      const place = unplace(matrix, xs[index], ys[index]);
      const x = round(place.x, 1);
      const y = round(place.y, 1);
      uses += `<use xlink:href="#${id}" x="${x}"${y ? ` y="${y}"` : ''}/>`;
    }
    if (strokeWidth)
      attributes += ` stroke-width="${round((strokeWidth * face.unitsPerEm) / size, 2)}"`;
    const transform = matrix.map((value, at) =>
      at < 4 ? value && Number(value.toPrecision(9)) : round(value),
    );
    return uses && `<g${attributes} transform="matrix(${transform.join(' ')})">${uses}</g>`;
  }

  /** Defines a glyph and gives its ID, or nothing if it has no ink. */
  #define(art: GlyphArt): string {
    const id = this.prefix + this.elements.length;
    const element = glyphElement(art, id);
    if (element) this.elements.push(element);
    this.length += element.length;
    return element && id;
  }
}
