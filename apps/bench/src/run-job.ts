// Runs one job, and sends each result to the process that started it.
import type { Job } from './job.js';

const job = (await import(`./jobs/${process.argv[2]}.js`)) as Job;
for await (const result of job.run()) await new Promise((sent) => process.send?.(result, sent));
