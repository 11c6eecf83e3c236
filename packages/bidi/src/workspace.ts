/** Scratch space for resolving one paragraph. Index 0 is the paragraph's first unit. */
export interface Workspace {
  /** The class of each unit. The second half of a surrogate pair is BN, so rules step over it. */
  classes: Uint8Array;
  /** The explicit level of each unit, and then its resolved one. */
  levels: Uint8Array;
  /** The changing type of each character in the open isolating run sequences. */
  types: Uint8Array;
  /** Where each of `types` is in the paragraph. */
  positions: Int32Array;
}

/** One paragraph on its way through the phases. */
export interface Paragraph {
  text: string;
  /** Its offset in `text`. */
  start: number;
  length: number;
  level: number;
  /** The set of classes that occur in it, which lets a phase skip rules that cannot apply. */
  present: number;
  workspace: Workspace;
}

/** An isolating run sequence (BD13), as a range of the workspace's `types` and `positions`. */
export interface Sequence {
  start: number;
  end: number;
  level: number;
  /** L or R. */
  sos: number;
  eos: number;
}

const SHARED_LENGTH = 1 << 14;

let shared: Workspace | undefined;

function allocate(length: number): Workspace {
  return {
    classes: new Uint8Array(length),
    levels: new Uint8Array(length),
    types: new Uint8Array(length),
    positions: new Int32Array(length),
  };
}

/** Allocating costs more than resolving a short text, so those share. A long one keeps nothing. */
export function workspaceFor(length: number): Workspace {
  return length > SHARED_LENGTH ? allocate(length) : (shared ??= allocate(SHARED_LENGTH));
}
