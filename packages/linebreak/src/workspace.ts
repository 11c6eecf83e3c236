import { Pool } from './pool.js';

/** Scratch space for one text. Each array has room for one more entry than the text has units. */
export class Workspace {
  /** The text's code units. They are read several times, and a string is slow to read. */
  readonly units: Uint16Array;
  /** The break opportunities, in order. */
  readonly offsets: Int32Array;
  /** By offset: the kind of break there. */
  readonly marks: Uint8Array;

  constructor(readonly length: number) {
    this.units = new Uint16Array(length);
    this.offsets = new Int32Array(length);
    this.marks = new Uint8Array(length);
  }
}

export const workspaces = /* @__PURE__ */ new Pool((capacity) => new Workspace(capacity));
