import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';

/** Writes text to a new file as UTF-8, through a buffer. */
export class FileWriter {
  #file: number;
  #buffer = Buffer.allocUnsafe(1 << 20);
  #filled = 0;

  constructor(path: string) {
    this.#file = openSync(path, 'wx');
  }

  write(text: string): void {
    // A UTF-16 unit takes at most three bytes.
    if (this.#filled + text.length * 3 > this.#buffer.length) this.#flush();
    if (text.length * 3 > this.#buffer.length) writeFileSync(this.#file, text);
    else this.#filled += this.#buffer.write(text, this.#filled);
  }

  /** Returns once the disk has everything. Some file systems only now say that they are full. */
  finish(): void {
    this.#flush();
    fsyncSync(this.#file);
    closeSync(this.#file);
  }

  #flush(): void {
    writeFileSync(this.#file, this.#buffer.subarray(0, this.#filled));
    this.#filled = 0;
  }
}
