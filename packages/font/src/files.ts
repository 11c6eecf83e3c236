// Font files in HarfBuzz's memory. That holds 2 GB and is freed only by finalizers, and shaping
// needs room there too. So equal files are stored once, and we keep count.
import { LayoutError } from '@layout/core';
import { loadPngTracer, type PngTracer } from './color/color-glyphs.js';
import { OpenTypeFace } from './face.js';
import * as harfbuzz from './harfbuzz/index.js';
import { readTables, viewOf } from './sfnt.js';
import { unpackFont } from './woff.js';

/** Half of the memory. The rest is for shaping, and for the holes between files. */
const MAX_STORED_BYTES = 2 ** 30;
/** Above this, a load first lets finalizers run. */
const LAZY_BYTES = 2 ** 26;
/** What HarfBuzz builds for a file that is in use, at a guess. */
const OVERHEAD_BYTES = 2 ** 16;
const MAX_FACES = 256;

interface FileEntry {
  hash: number;
  file: WeakRef<FontFile>;
}

/** Looking at a file keeps it alive for a while, so only those with the right hash are looked at. */
const files = new Set<FileEntry>();
let storedBytes = 0;
const finalizer = /* @__PURE__ */ new FinalizationRegistry((release: () => void) => release());

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

async function reserve(size: number, owner: FontFile): Promise<void> {
  if (storedBytes > LAZY_BYTES) await nextTask();
  // Files that nobody uses may only await a collection, which a large, untouched buffer provokes.
  for (let tries = 0; tries < 8 && storedBytes + size > MAX_STORED_BYTES; tries++) {
    void new ArrayBuffer(2 ** 28);
    await nextTask();
  }
  if (storedBytes + size > MAX_STORED_BYTES) {
    throw new LayoutError('OUT_OF_MEMORY', 'the fonts in use would pass 1 GB; dispose of some');
  }
  storedBytes += size;
  finalizer.register(owner, releaseOf(size));
}

/** A closure of its own, since one that could see the file would keep it alive. */
const releaseOf = (size: number) => (): void => void (storedBytes -= size);
const removalOf = (entry: FileEntry) => (): void => void files.delete(entry);

function hashOf(bytes: Uint8Array): number {
  const view = viewOf(bytes);
  let hash = bytes.length;
  let offset = 0;
  for (; offset + 4 <= bytes.length; offset += 4)
    hash = (Math.imul(hash, 31) + view.getInt32(offset)) | 0;
  for (; offset < bytes.length; offset++) hash = (Math.imul(hash, 31) + bytes[offset]) | 0;
  return hash;
}

function areEqual(one: Uint8Array, other: Uint8Array): boolean {
  if (one.length !== other.length) return false;
  const [left, right] = [viewOf(one), viewOf(other)];
  let offset = 0;
  while (offset + 4 <= one.length && left.getInt32(offset) === right.getInt32(offset)) offset += 4;
  while (offset < one.length && one[offset] === other[offset]) offset++;
  return offset === one.length;
}

/** What the faces of one font of a file share. */
export interface StoredFont {
  /** Keeps the file alive, and so findable, for as long as any face is. */
  file: FontFile;
  harfbuzz: typeof harfbuzz;
  face: harfbuzz.Face;
  bytes: Uint8Array;
  index: number;
  tables: Map<string, Uint8Array>;
  tracePng: PngTracer | undefined;
}

export class FontFile {
  readonly #given: Uint8Array;
  readonly #fonts = new Map<number, StoredFont>();
  readonly #faces = new Map<string, OpenTypeFace>();
  #unpacked: Promise<Uint8Array> | undefined;
  #blob: Promise<harfbuzz.Blob> | undefined;

  private constructor(bytes: Uint8Array) {
    this.#given = new Uint8Array(bytes);
  }

  /** The file with these bytes. They are copied at once, unless an equal file is there already. */
  static of(bytes: Uint8Array): FontFile {
    const hash = hashOf(bytes);
    for (const entry of files) {
      const file = entry.hash === hash && entry.file.deref();
      if (file && areEqual(file.#given, bytes)) return file;
    }
    const file = new FontFile(bytes);
    const entry = { hash, file: new WeakRef(file) };
    files.add(entry);
    finalizer.register(file, removalOf(entry));
    return file;
  }

  /** Checks one font of the file, and hands it to HarfBuzz. */
  async open(index: number): Promise<StoredFont> {
    const bytes = await (this.#unpacked ??= unpackFont(this.#given));
    const tables = readTables(bytes, index);
    await harfbuzz.start();
    const blob = await (this.#blob ??= this.#store(bytes));
    const tracePng = await loadPngTracer(tables);
    const font = this.#fonts.get(index) ?? {
      file: this,
      harfbuzz,
      face: new harfbuzz.Face(blob, index),
      bytes,
      index,
      tables,
      tracePng,
    };
    this.#fonts.set(index, font);
    return font;
  }

  async #store(bytes: Uint8Array): Promise<harfbuzz.Blob> {
    await reserve(bytes.length + OVERHEAD_BYTES, this).catch((error: unknown) => {
      // There may be room next time.
      this.#blob = undefined;
      throw error;
    });
    return new harfbuzz.Blob(bytes);
  }

  /** One of its fonts at a setting of the axes. Equal settings share a face. */
  faceOf(font: StoredFont, wanted: Record<string, number>, isSlanted: boolean): OpenTypeFace {
    const variations = Object.fromEntries(
      font.face
        .getAxisInfos()
        .map(({ tag, min, max, default: usual }) => [
          tag,
          Math.min(Math.max(Number(wanted[tag] ?? usual), min), max),
        ]),
    );
    const key = JSON.stringify([font.index, variations, isSlanted]);
    const face = this.#faces.get(key) ?? new OpenTypeFace(font, variations, isSlanted);
    if (this.#faces.size >= MAX_FACES) this.#faces.clear();
    this.#faces.set(key, face);
    return face;
  }
}
