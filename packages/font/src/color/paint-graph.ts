// Reads a COLR glyph, of version 0 or 1, into art whose outlines are all in the glyph's own space.
import type { ColorArt, Matrix } from '@layout/core';
import type { ColrTable, Field } from './colr-table.js';
import { composite } from './composite.js';
import { average, graded, linearGeometry, MAX_REPEATS, solid } from './fills.js';
import {
  type Box,
  boxAround,
  IDENTITY,
  multiply,
  type Outline,
  rectangle,
  transformed,
} from './geometry.js';

/** The formats of paints. But for 11, an odd one is the variable form of the one before it. */
const [LAYERS, SOLID, LINEAR, RADIAL, SWEEP] = [1, 2, 4, 6, 8];
const [GLYPH, COLOR_GLYPH, TRANSFORM, COMPOSITE] = [10, 11, 12, 32];

const POINT: Field[] = ['units', 'units'];
const MAX_DEPTH = 64;
/** Paints, stops and steps of outlines. A few bytes can name each other until they make billions. */
const MAX_WORK = 500_000;

/** Angles are in half turns. */
const tan = (angle: number): number => Math.tan(angle * Math.PI);
function rotation(angle: number): Matrix {
  const [cos, sin] = [Math.cos(angle * Math.PI), Math.sin(angle * Math.PI)];
  return [cos, sin, -sin, cos, 0, 0];
}

type Transform = [fields: Field[], toMatrix: (...values: number[]) => Matrix];

/** The same transform, about a centre that follows its numbers. */
const aroundCenter = ([fields, toMatrix]: Transform): Transform => [
  [...fields, ...POINT],
  (...values) => {
    const [x, y] = values.slice(-2);
    return multiply(multiply([1, 0, 0, 1, x, y], toMatrix(...values)), [1, 0, 0, 1, -x, -y]);
  },
];

const SCALE: Transform = [['fraction', 'fraction'], (x, y) => [x, 0, 0, y, 0, 0]];
const UNIFORM_SCALE: Transform = [['fraction'], (scale) => [scale, 0, 0, scale, 0, 0]];
const ROTATE: Transform = [['fraction'], rotation];
const SKEW: Transform = [['fraction', 'fraction'], (x, y) => [1, tan(y), -tan(x), 1, 0, 0]];
const TRANSFORMS: Partial<Record<number, Transform>> = {
  [TRANSFORM]: [
    Array<Field>(6).fill('fixed'),
    (xx, yx, xy, yy, dx, dy) => [xx, yx, xy, yy, dx, dy],
  ],
  14: [POINT, (x, y) => [1, 0, 0, 1, x, y]],
  16: SCALE,
  18: aroundCenter(SCALE),
  20: UNIFORM_SCALE,
  22: aroundCenter(UNIFORM_SCALE),
  24: ROTATE,
  26: aroundCenter(ROTATE),
  28: SKEW,
  30: aroundCenter(SKEW),
};

/** What a paint gets from those above it. */
interface Scope {
  matrix: Matrix;
  /** The innermost clip, which a colour or gradient fills. */
  area: Outline;
  depth: number;
}

/** Whether all of some art lies in a box. */
const fitsIn = (art: ColorArt, box: Box): boolean =>
  art.every((part) => {
    if ('parts' in part) return fitsIn(part.parts, box);
    const [left, bottom, right, top] = boxAround(part.outline);
    return left >= box[0] && bottom >= box[1] && right <= box[2] && top <= box[3];
  });

/** Drops what would show nothing, and groups that do nothing. */
const pruned = (art: ColorArt): ColorArt =>
  art.flatMap((part) => {
    if (part.opacity === 0) return [];
    if ('outline' in part) return part.outline.length > 0 ? part : [];
    const parts = pruned(part.parts);
    if (parts.length === 0 || part.clip?.length === 0) return [];
    const hasBlend = part.blend ?? parts.some((each) => 'blend' in each);
    return hasBlend || part.clip || part.opacity < 1 ? { ...part, parts } : parts;
  });

class PaintReader {
  #work = 0;

  constructor(
    private readonly table: ColrTable,
    private readonly outlineOf: (glyph: number) => Outline,
  ) {}

  #spend(work: number): void {
    if ((this.#work += work) > MAX_WORK) throw new RangeError('the glyph is too complex');
  }

  #outline(glyph: number, matrix: Matrix): Outline {
    const outline = this.outlineOf(glyph);
    this.#spend(outline.length);
    return transformed(outline, matrix);
  }

  colorGlyph(glyph: number, scope: Scope): ColorArt | undefined {
    const { table } = this;
    const paint = table.paintOf(glyph);
    if (paint === undefined) {
      return table
        .flatLayers(glyph)
        ?.map((layer) => solid(this.#outline(layer.glyph, scope.matrix), layer.color));
    }
    const box = table.clipBoxOf(glyph);
    if (!box) return this.#paint(paint, scope);
    const clip = transformed(rectangle(box), scope.matrix);
    const parts = this.#paint(paint, { ...scope, area: clip });
    return scope.matrix === IDENTITY && fitsIn(parts, box) ? parts : [{ parts, clip, opacity: 1 }];
  }

  #paint(paint: number, outer: Scope): ColorArt {
    const { table } = this;
    const { view } = table;
    const scope = { ...outer, depth: outer.depth + 1 };
    if (scope.depth > MAX_DEPTH) throw new RangeError('the paints form a cycle');
    this.#spend(1);

    const format = view.getUint8(paint);
    switch (format) {
      case LAYERS: {
        const layers = Array.from({ length: view.getUint8(paint + 1) }, (_, index) =>
          table.layerAt(view.getUint32(paint + 2) + index),
        );
        return layers.flatMap((layer) => this.#paint(layer, scope));
      }
      case GLYPH: {
        const clip = this.#outline(view.getUint16(paint + 4), scope.matrix);
        const parts = this.#paint(table.follow(paint, 1), { ...scope, area: clip });
        const isOnlyFilled = parts.every((part) => 'outline' in part && part.outline === clip);
        return isOnlyFilled ? parts : [{ parts, clip, opacity: 1 }];
      }
      case COLOR_GLYPH:
        return this.colorGlyph(view.getUint16(paint + 1), scope) ?? [];
      case COMPOSITE: {
        const workBefore = this.#work;
        const [source, backdrop] = [1, 5].map((field) =>
          this.#paint(table.follow(paint, field), scope),
        );
        // A mask is drawn a second time, as a clip.
        this.#spend(this.#work - workBefore);
        return composite(view.getUint8(paint + 4), source, backdrop, scope.area);
      }
    }

    const [plainFormat, isVariable] = [format & ~1, format % 2 === 1];
    const transform = TRANSFORMS[plainFormat];
    if (!transform) return this.#fill(paint, plainFormat, isVariable, scope);
    const [fields, toMatrix] = transform;
    const start = plainFormat === TRANSFORM ? table.follow(paint, 4) : paint + 4;
    const matrix = multiply(scope.matrix, toMatrix(...table.numbers(start, fields, isVariable)));
    return this.#paint(table.follow(paint, 1), { ...scope, matrix });
  }

  #fill(paint: number, format: number, isVariable: boolean, { area, matrix }: Scope): ColorArt {
    const { table } = this;
    this.#spend(area.length);
    if (format === SOLID) {
      const [alpha] = table.numbers(paint + 3, ['fraction'], isVariable);
      return [solid(area, table.color(table.view.getUint16(paint + 1), alpha))];
    }
    // The standard says to pass over a format that is not known.
    if (format !== LINEAR && format !== RADIAL && format !== SWEEP) return [];

    const line = table.colorLine(table.follow(paint, 1), isVariable);
    this.#spend(line.stops.length * (line.extend ? 2 * MAX_REPEATS : 1));
    // Neither SVG nor PDF has a sweep.
    if (format === SWEEP) return [solid(area, average(line.stops))];
    if (format === LINEAR) {
      const points = table.numbers(paint + 4, [...POINT, ...POINT, ...POINT], isVariable);
      return [graded(area, line, linearGeometry(points, matrix))];
    }
    const [x0, y0, r0, x1, y1, r1] = table.numbers(
      paint + 4,
      [...POINT, 'radius', ...POINT, 'radius'],
      isVariable,
    );
    const [from, to] = [
      { x: x0, y: y0, radius: r0 },
      { x: x1, y: y1, radius: r1 },
    ];
    return [graded(area, line, { kind: 'radial', from, to, matrix })];
  }
}

/** A glyph's art, if the table has any. Damage, a cycle or too much work throws a RangeError. */
export function readColorArt(
  table: ColrTable,
  glyph: number,
  outlineOf: (glyph: number) => Outline,
): ColorArt | undefined {
  const art = new PaintReader(table, outlineOf).colorGlyph(glyph, {
    matrix: IDENTITY,
    area: [],
    depth: 0,
  });
  return art && pruned(art);
}
