import { setImmediate } from 'node:timers/promises';
import type { Source } from './sources.js';

const INTERVAL_MS = 100;
const BAR_CELLS = 24;

/** Draws a progress bar on standard error, if that is a terminal. */
export class Progress {
  /** NaN if the size of some source is unknown. */
  #total: number;
  #done = 0;
  #drawnAt = -Infinity;

  constructor(sources: readonly Source[]) {
    this.#total = sources.reduce((sum, { size }) => sum + (size ?? NaN), 0);
  }

  async advance(bytes: number, documents: number): Promise<void> {
    this.#done += bytes;
    if (performance.now() - this.#drawnAt < INTERVAL_MS) return;
    this.#drawnAt = performance.now();
    this.#draw(`${this.#bar()}${(this.#done / 1e6).toFixed(1)} MB, ${documents} documents`);
    // Files are read and written without the event loop, which needs a turn to notice Ctrl-C.
    await setImmediate();
  }

  clear(): void {
    this.#draw('');
  }

  #bar(): string {
    if (!(this.#total > 0)) return '';
    const share = Math.min(this.#done / this.#total, 1);
    const bar = '#'.repeat(share * BAR_CELLS).padEnd(BAR_CELLS, '-');
    return `[${bar}] ${Math.floor(share * 100)}%  `;
  }

  #draw(line: string): void {
    const { isTTY, columns } = process.stderr;
    if (isTTY) process.stderr.write(`\r${line.slice(0, (columns || 80) - 1)}\x1b[K`);
  }
}
