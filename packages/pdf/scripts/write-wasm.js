import { harfbuzzModule } from '../../../tooling/wasm/harfbuzz.js';
import { writeLoaders } from '../../../tooling/wasm/write-loaders.js';

writeLoaders([harfbuzzModule('harfbuzz-subset')]);
