import { harfbuzzModule } from '../../../tooling/wasm/harfbuzz.js';
import { writeLoaders } from '../../../tooling/wasm/write-loaders.js';

// HarfBuzz can call back only a WebAssembly function. A module that imports JavaScript functions
// and exports them again makes them so. Its bytes follow
// https://webassembly.github.io/spec/core/binary/modules.html
const PREAMBLE = [0, ...Buffer.from('asm'), 1, 0, 0, 0];
const [TYPES, IMPORTS, EXPORTS] = [1, 2, 7];
const [FUNCTION, FUNCTION_TYPE, I32, F32] = [0, 0x60, 0x7f, 0x7d];

/** The callbacks of hb-draw.h, and how many coordinates each has between its pointers. */
const CALLBACKS = { move_to: 2, line_to: 2, quadratic_to: 4, cubic_to: 6, close_path: 0 };

/** Every length here is below 128, and so takes one byte. */
const vector = (items) => [items.length, ...items.flat()];
const name = (text) => vector([...Buffer.from(text)]);
const section = (id, entryOf) => [id, ...vector(vector(Object.keys(CALLBACKS).map(entryOf)))];
const parameters = (callback) => [I32, I32, I32, ...Array(CALLBACKS[callback]).fill(F32), I32];

const drawCallbacks = Buffer.from([
  ...PREAMBLE,
  ...section(TYPES, (callback) => [FUNCTION_TYPE, ...vector(parameters(callback)), ...vector([])]),
  ...section(IMPORTS, (callback, index) => [...name('draw'), ...name(callback), FUNCTION, index]),
  ...section(EXPORTS, (callback, index) => [...name(callback), FUNCTION, index]),
]);

writeLoaders([harfbuzzModule('harfbuzz'), { name: 'draw-callbacks', bytes: drawCallbacks }]);
