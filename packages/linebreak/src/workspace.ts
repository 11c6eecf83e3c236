import { Pool } from './pool.js';

/** Scratch space for one text. Each array has room for one more entry than the text has units. */
export interface Workspace {
  length: number;
  /** The text's code units. They are read several times, and a string is slow to read. */
  units: Uint16Array;
  /** All of them OR-ed together, which no unit exceeds. */
  unitBits: number;
  /** The break opportunities, in order. */
  offsets: Int32Array;
}

export const workspaces = /* @__PURE__ */ new Pool<Workspace>((length) => ({
  length,
  units: new Uint16Array(length),
  unitBits: 0,
  offsets: new Int32Array(length),
}));
