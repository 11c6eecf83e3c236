// Runs one task in every package, such as `test`. Further arguments go to turbo.
import { install, pnpm } from './set-up.js';

install();
pnpm(['exec', 'turbo', 'run', '--concurrency=2', ...process.argv.slice(2)], 'inherit');
