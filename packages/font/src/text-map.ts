/** What a key and its place in a map take, besides its letters. */
const KEY_BYTES = 64;

/** Maps texts to numbers, and keeps count of the memory that this takes. */
export class TextMap {
  readonly #values = new Map<string, number>();
  byteLength = 0;

  get(text: string): number | undefined {
    return this.#values.get(text);
  }

  set(text: string, value: number): number {
    // A slice of the caller's text would keep all of that alive, so the key is cut from a copy.
    this.#values.set(` ${text}`.slice(1), value);
    this.byteLength += KEY_BYTES + 2 * text.length;
    return value;
  }
}
