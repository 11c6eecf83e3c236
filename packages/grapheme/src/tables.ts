import { CLASSES, unpackClasses, unpackTraits, unpackTransitions } from './tables.generated.js';

export interface Tables {
  /** By code point. */
  classes: Uint8Array;
  /** By class. */
  traits: Uint8Array;
  /** By state plus class. A state is the index of its row, and the first is 0. */
  nextStates: Uint16Array;
  startsCluster: Uint8Array;
}

let tables: Tables | undefined;

/** Unpacks the tables on first use. */
export function loadTables(): Tables {
  return (tables ??= unpack());
}

function unpack(): Tables {
  const transitions = unpackTransitions();
  return {
    classes: unpackClasses(),
    traits: unpackTraits(),
    nextStates: Uint16Array.from(transitions, (transition) => (transition >> 1) * CLASSES),
    startsCluster: transitions.map((transition) => transition & 1),
  };
}
