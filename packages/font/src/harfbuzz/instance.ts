// The one instance of HarfBuzz, from harfbuzzjs's `.wasm` file. That package's JavaScript is of no
// use here: it imports Node's modules, finds the file by a URL and compiles at run time, each of
// which some bundler or platform refuses. The exports below are why its version is pinned.
import { compile } from '#wasm';
import { LayoutError, wasmFailed } from '@layout/core';

type CFunction = (...values: number[]) => number;
type Exports = Record<'malloc' | 'free' | '__wasm_call_ctors' | `hb_${string}`, CFunction> & {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
};

const PAGE_SIZE = 2 ** 16;
const GROWTH = 1.2;
const MAX_MEMORY = 2 ** 31;
/** Room for the largest struct that HarfBuzz fills in for us. */
const RESULT_SIZE = 64;

/** HarfBuzz's C functions: https://harfbuzz.github.io/reference-manual.html */
export let hb: Exports;
/** Its memory. Any call may grow that, and then replaces these views. */
export let heap: { bytes: Uint8Array; units: Uint16Array; ints: Int32Array; floats: Float32Array };
/** Where a call may put a small result, to be read before the next. */
export let resultAddress: number;

function viewMemory(): void {
  const { buffer } = hb.memory;
  heap = {
    bytes: new Uint8Array(buffer),
    units: new Uint16Array(buffer),
    ints: new Int32Array(buffer),
    floats: new Float32Array(buffer),
  };
}

/** `malloc` calls this, and gives 0 if it fails. */
function growMemory(wanted: number): boolean {
  const size = heap.bytes.length;
  const newSize = Math.max(wanted >>> 0, Math.min(size * GROWTH, MAX_MEMORY));
  try {
    hb.memory.grow(Math.ceil((newSize - size) / PAGE_SIZE));
  } catch {
    return false;
  }
  viewMemory();
  return true;
}

function abort(): never {
  throw wasmFailed('HarfBuzz', new Error('it aborted'));
}

export async function instantiate(): Promise<void> {
  const { exports } = await WebAssembly.instantiate(await compile('harfbuzz'), {
    wasi_snapshot_preview1: { proc_exit: abort },
    env: {
      emscripten_resize_heap: growMemory,
      _abort_js: abort,
      _emscripten_runtime_keepalive_clear: abort,
      _setitimer_js: abort,
    },
  });
  hb = exports as Exports;
  viewMemory();
  hb.__wasm_call_ctors();
  resultAddress = allocate(RESULT_SIZE);
}

export function allocate(size: number): number {
  const address = hb.malloc(size);
  if (address !== 0) return address;
  throw new LayoutError('OUT_OF_MEMORY', 'HarfBuzz has no memory left; dispose of some fonts');
}

/** Lends `use` some memory. */
export function withMemory<Result>(size: number, use: (address: number) => Result): Result {
  const address = allocate(size);
  try {
    return use(address);
  } finally {
    hb.free(address);
  }
}

/** A copy of the first whole numbers at `resultAddress`. */
export const results = (count: number): Int32Array =>
  heap.ints.slice(resultAddress / 4, resultAddress / 4 + count);

/** Makes a C function pointer of a WebAssembly function. */
export function pointerTo(callback: unknown): number {
  const index = hb.__indirect_function_table.grow(1);
  hb.__indirect_function_table.set(index, callback);
  return index;
}

const finalizer = /* @__PURE__ */ new FinalizationRegistry((destroy: () => void) => destroy());

/** Has the garbage collector destroy what is at `address`, when `owner` is gone. */
export function own(owner: object, address: number, destroy: CFunction): number {
  finalizer.register(owner, () => destroy(address));
  return address;
}

/** Four letters as a number, padded with spaces. */
export function tagOf(name: string): number {
  let tag = 0;
  for (let index = 0; index < 4; index++) tag = (tag << 8) | (name.charCodeAt(index) || 0x20);
  return tag;
}

/** HarfBuzz's handle for a BCP 47 tag, which it keeps for ever. */
export const languageOf = (tag: string): number =>
  withMemory(tag.length, (address) => {
    for (let index = 0; index < tag.length; index++) {
      heap.bytes[address + index] = tag.charCodeAt(index);
    }
    return hb.hb_language_from_string(address, tag.length);
  });
