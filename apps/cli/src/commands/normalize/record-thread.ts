import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { OffsetUnit } from '@layout/normalize';
import type { RecordTotals } from './record-writer.js';

export interface WorkerData {
  /** The descriptor of an open file. */
  file: number;
  unit: OffsetUnit;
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
  #totals: RecordTotals | undefined;
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(workerData: WorkerData) {
    const entry = createRequire(import.meta.url).resolve('./record-worker.cjs');
    this.#worker = new Worker(entry, { workerData, execArgv: [] });
    this.#worker.on('message', (totals: RecordTotals) => {
      this.#totals = totals;
      this.#sentSizes.shift();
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

  /** Resolves once the thread has caught up enough to take more. */
  ready(): Promise<void> {
    return this.#until(() => this.#sentSizes.reduce((sum, size) => sum + size, 0) < MOST_UNWRITTEN);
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
    this.#strings = [];
    this.#size = 0;
  }

  async #until(isDone: () => boolean): Promise<void> {
    while (!this.#failure && !isDone()) await new Promise<void>((wake) => (this.#wake = wake));
    if (this.#failure) throw this.#failure;
  }
}
