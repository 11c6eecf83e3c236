// The entry point of `RecordThread`'s thread. Any error ends it, and goes to the main thread.
import { on } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { LayoutError } from '@layout/core';
import { quoteId } from '../documents/faults.js';
import { FileWriter } from './file-writer.js';
import type { Batch, WorkerData } from './record-thread.js';
import { RecordWriter } from './record-writer.js';

async function serve(port: MessagePort, { path, ...treatment }: WorkerData): Promise<void> {
  // If the thread is stopped early, the runtime closes it.
  const file = openSync(path, 'r+');
  const output = new FileWriter(file);
  const writer = new RecordWriter(output, treatment);
  for await (const [{ strings, isLast }] of on(port, 'message') as AsyncIterable<[Batch]>) {
    for (let at = 0; at < strings.length; at += 3) {
      try {
        writer.add(strings[at], strings[at + 1], strings[at + 2]);
      } catch (error) {
        if (!(error instanceof LayoutError)) throw error;
        const { documentId } = JSON.parse(`${strings[at]}}`) as { documentId: string };
        throw new LayoutError(error.code, `document ${quoteId(documentId)}: ${error.message}`);
      }
    }
    if (isLast) await output.finish().finally(() => closeSync(file));
    port.postMessage(writer.totals);
  }
}

serve(parentPort as MessagePort, workerData as WorkerData).catch((error) =>
  // Node can be told to ignore rejections, and the main thread would then wait for ever.
  queueMicrotask(() => {
    throw error;
  }),
);
