import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Treatment } from '../format.js';
import type { RecordTotals } from './record-writer.js';

export interface WorkerData extends Treatment {
  /** An empty file. The thread opens it, since under Deno threads do not share descriptors. */
  path: string;
}

/** What the thread is sent. It answers each batch with the totals so far. */
export interface Batch {
  /** The arguments of `RecordWriter.add`, three by three. Objects take much longer to send. */
  strings: string[];
  isLast: boolean;
}

/** Sizes are in UTF-16 units. */
const BATCH_SIZE = 1 << 16;
/** The reader waits while this much is unwritten, which bounds the memory. */
const MOST_UNWRITTEN = 1 << 20;

/** Runs a `RecordWriter` in a second thread, where it takes about as long as all the rest. */
export class RecordThread {
  #worker: Worker;
  #strings: string[] = [];
  #size = 0;
  /** The size of each batch that has not been answered, oldest first. */
  #sentSizes: number[] = [];
  #unwritten = 0;
  #totals: RecordTotals | undefined;
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(workerData: WorkerData) {
    // The command bundles this package as CommonJS, where both files have another extension.
    const entry = createRequire(import.meta.url).resolve(
      `./record-worker${extname(import.meta.url)}`,
    );
    this.#worker = new Worker(entry, { workerData, execArgv: [] });
    this.#worker.on('message', (totals: RecordTotals) => {
      this.#totals = totals;
      this.#unwritten -= this.#sentSizes.shift() ?? 0;
      this.#wake?.();
    });
    this.#worker.on('error', (error: Error) => {
      this.#failure = error;
      this.#wake?.();
    });
  }

  add(head: string, analysisText: string, tail: string): void {
    this.#strings.push(head, analysisText, tail);
    this.#size += head.length + analysisText.length + tail.length;
    if (this.#size >= BATCH_SIZE) this.#send(false);
  }

  get isBehind(): boolean {
    return this.#unwritten >= MOST_UNWRITTEN;
  }

  /** Resolves once the thread can take more. */
  async catchUp(): Promise<void> {
    // Files may be read and written without the event loop. Signals and the lock's timer need it.
    await setImmediate();
    await this.#until(() => !this.isBehind);
  }

  /** Resolves once the disk has every record. */
  async finish(): Promise<RecordTotals> {
    this.#send(true);
    await this.#until(() => this.#sentSizes.length === 0);
    return this.#totals as RecordTotals;
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }

  #send(isLast: boolean): void {
    this.#worker.postMessage({ strings: this.#strings, isLast } satisfies Batch);
    this.#sentSizes.push(this.#size);
    this.#unwritten += this.#size;
    this.#strings = [];
    this.#size = 0;
  }

  async #until(isDone: () => boolean): Promise<void> {
    while (!this.#failure && !isDone()) await new Promise<void>((wake) => (this.#wake = wake));
    if (this.#failure) throw this.#failure;
  }
}
