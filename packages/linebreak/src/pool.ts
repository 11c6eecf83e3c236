const LEAST_CAPACITY = 1024;
const MOST_KEPT = 1 << 16;

/**
 * Keeps one scratch buffer between calls, since a typed array takes about as long to allocate as
 * a paragraph takes to scan. A buffer is out of the pool while in use, so a measurer may call back
 * into the library, and a huge one is not kept.
 */
export class Pool<Buffer extends { length: number }> {
  #spare: Buffer | undefined;
  readonly #create: (capacity: number) => Buffer;

  constructor(create: (capacity: number) => Buffer) {
    this.#create = create;
  }

  /** A buffer of at least this capacity, with whatever its last user left in it. */
  take(capacity: number): Buffer {
    const spare = this.#spare;
    if (spare === undefined || spare.length < capacity) {
      const roomy = Math.min(Math.max(2 * capacity, LEAST_CAPACITY), MOST_KEPT);
      return this.#create(Math.max(capacity, roomy));
    }
    this.#spare = undefined;
    return spare;
  }

  release(buffer: Buffer): void {
    if (buffer.length <= MOST_KEPT) this.#spare = buffer;
  }
}
