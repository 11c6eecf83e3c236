import { LayoutError } from '@layout/core';
import { Break } from '../marks.js';
import { trackOf } from './build.js';
import type { Measured } from './build.js';

/** A text whose breaks are found and whose parts are measured. It serves any number of widths. */
export interface PreparedText {
  /** The least width at which nothing is cut or sticks out: that of the widest unbreakable piece. */
  readonly minContentWidth: number;
  /** The least width at which no line breaks but at a hard break. */
  readonly maxContentWidth: number;
}

/** The widest line when every break of at least the kind `least` is taken. */
function widestLine(measured: Measured, least: Break): number {
  const track = trackOf(measured);
  const { paragraphs } = track;
  let widest = 0;
  for (let index = 0; index < paragraphs.length; index += 2) {
    const stop = paragraphs[index + 1];
    for (let start = paragraphs[index], next = start + 1; next <= stop; next++) {
      if (track.breakAt(next) < least) continue;
      widest = Math.max(widest, track.lineWidth(start, next, 0));
      start = next;
    }
    if (least === Break.Hard && measured.settings.preserve)
      widest = Math.max(widest, track.positions[stop]);
  }
  return widest;
}

/** Keeps the inside of a prepared text out of its users' reach. */
export class Prepared implements PreparedText {
  readonly #measured: Measured;
  #minContentWidth: number | undefined;
  #maxContentWidth: number | undefined;

  constructor(measured: Measured) {
    this.#measured = measured;
  }

  get minContentWidth(): number {
    return (this.#minContentWidth ??= widestLine(this.#measured, Break.Free));
  }

  get maxContentWidth(): number {
    return (this.#maxContentWidth ??= widestLine(this.#measured, Break.Hard));
  }

  static open(prepared: PreparedText): Measured {
    if (prepared instanceof Prepared) return prepared.#measured;
    throw new LayoutError('INVALID_ARGUMENT', 'prepared must be a result of prepareText');
  }
}
