// As much of HarfBuzz as this package uses. Await `start` before anything else.
import { wasmFailed } from '@layout/core';
import { instantiate } from './instance.js';
import { connectCallbacks } from './outlines.js';

export { Buffer, Direction, Features, GlyphFlag, Info, Position } from './buffer.js';
export { Blob, Face } from './face.js';
export { Font, MetricsTag } from './font.js';

let started: Promise<void> | undefined;

export const start = (): Promise<void> =>
  (started ??= instantiate()
    .then(connectCallbacks)
    .catch((cause: unknown) => {
      // A download may succeed next time.
      started = undefined;
      throw wasmFailed('HarfBuzz', cause);
    }));
