// The entry point of `RecordThread`'s thread. Any error ends it, and goes to the main thread.
import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { FileWriter } from './file-writer.js';
import type { Batch, WorkerData } from './record-thread.js';
import { RecordWriter } from './record-writer.js';

async function serve(port: MessagePort, { file, unit }: WorkerData): Promise<void> {
  const output = new FileWriter(file);
  const writer = new RecordWriter(output, unit);
  for await (const [{ strings, isLast }] of on(port, 'message') as AsyncIterable<[Batch]>) {
    for (let at = 0; at < strings.length; at += 3) {
      writer.add(strings[at], strings[at + 1], strings[at + 2]);
    }
    if (isLast) await output.finish();
    port.postMessage(writer.totals);
  }
}

serve(parentPort as MessagePort, workerData as WorkerData).catch((error) =>
  // Node can be told to ignore rejections, and the main thread would then wait for ever.
  queueMicrotask(() => {
    throw error;
  }),
);
