import { tableSource } from '../pack.js';
import { CODE_POINTS, loadProperty } from '../ucd.js';

/** R comes first, since zeros cost nothing to unpack. */
const VALUES = ['R', 'U', 'Tu', 'Tr'];

export async function generate(): Promise<Record<string, string>> {
  const orientation = await loadProperty('Vertical_Orientation');
  const table = Uint8Array.from({ length: CODE_POINTS }, (_, codePoint) =>
    VALUES.indexOf(orientation(codePoint) ?? 'R'),
  );
  return {
    'packages/font/src/vertical/orientations.generated.ts': `import { unpackTable } from '@layout/core';

/** The values of Vertical_Orientation. */
export const enum Orientation { ${VALUES.join(', ')} }

${tableSource('unpackOrientations', 'The orientation of each code point.', table)}`,
  };
}
