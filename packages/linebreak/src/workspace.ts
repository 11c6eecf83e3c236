import { Pool } from './pool.js';

/** Scratch space for one text. Each array has room for one more entry than the text has units. */
export class Workspace {
  /** The text's code units. They are read several times, and a string is slow to read. */
  readonly units: Uint16Array;
  /** All of them OR-ed together, which no unit exceeds. */
  unitBits = 0;
  /** The break opportunities, in order. */
  readonly offsets: Int32Array;

  constructor(readonly length: number) {
    this.units = new Uint16Array(length);
    this.offsets = new Int32Array(length);
  }
}

export const workspaces = /* @__PURE__ */ new Pool((capacity) => new Workspace(capacity));
