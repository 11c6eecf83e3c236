import { closeSync, fsyncSync, openSync, writeFileSync } from 'node:fs';

const encoder = new TextEncoder();

/** Writes text to a new file as UTF-8, through a buffer. */
export class FileWriter {
  #file: number;
  #buffer = Buffer.allocUnsafe(1 << 20);
  #filled = 0;

  constructor(path: string) {
    this.#file = openSync(path, 'wx');
  }

  write(text: string): void {
    for (let rest = text; ;) {
      const { read, written } = encoder.encodeInto(rest, this.#buffer.subarray(this.#filled));
      this.#filled += written;
      if (read === rest.length) return;
      rest = rest.slice(read);
      this.#flush();
    }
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
