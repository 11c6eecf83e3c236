import { write } from './output.js';

/** In UTF-16 units. */
const BATCH_SIZE = 1 << 16;

/** Prints many short results in one write, but never keeps one back while it waits for input. */
export class BatchedOutput {
  #pending = '';

  constructor(private send: (text: string) => Promise<void> = write) {}

  /** Await the result, as for `write`. */
  print(text: string): Promise<void> | undefined {
    this.#pending += text;
    return this.#pending.length < BATCH_SIZE ? undefined : this.flush();
  }

  /** Prints lines to their end. Those before a failure are printed too. */
  async printLines(lines: AsyncIterable<string>): Promise<void> {
    try {
      for await (const line of lines) await this.print(`${line}\n`);
    } finally {
      await this.flush();
    }
  }

  /** The same inputs. The results of each are printed before the next is read. */
  async *pace<T>(inputs: AsyncIterable<T>): AsyncGenerator<T> {
    for await (const input of inputs) {
      yield input;
      await this.flush();
    }
  }

  flush(): Promise<void> {
    const text = this.#pending;
    this.#pending = '';
    return this.send(text);
  }
}
