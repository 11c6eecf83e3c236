export const ABSENT = -1;

/**
 * Maps two UTF-16 units to a whole number from 0. It is read for every letter of a text, so it
 * is one flat array, where a `Map` would cost a call.
 */
export class PairMap {
  /** A key and its value, at the place that the key's hash names or the next free one. */
  #slots = new Int32Array(2 * 256).fill(ABSENT);
  #size = 0;

  get byteLength(): number {
    return this.#slots.byteLength;
  }

  get(first: number, second: number): number {
    return this.#slots[this.#slotOf((first << 16) | second) + 1];
  }

  /** Adds a pair that is absent. */
  add(first: number, second: number, value: number): void {
    const old = this.#slots;
    if (8 * ++this.#size > old.length) {
      this.#slots = new Int32Array(2 * old.length).fill(ABSENT);
      for (let slot = 0; slot < old.length; slot += 2) {
        if (old[slot + 1] !== ABSENT) this.#put(old[slot], old[slot + 1]);
      }
    }
    this.#put((first << 16) | second, value);
  }

  #put(key: number, value: number): void {
    const slot = this.#slotOf(key);
    this.#slots[slot] = key;
    this.#slots[slot + 1] = value;
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    // Fibonacci hashing: the high bits of the product depend on all of the key.
    let slot = (Math.imul(key, 0x9e3779b1) >>> Math.clz32(mask)) & mask;
    while (slots[slot] !== key && slots[slot + 1] !== ABSENT) slot = (slot + 2) & mask;
    return slot;
  }
}
