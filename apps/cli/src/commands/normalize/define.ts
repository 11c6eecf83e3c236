import type { Command } from 'commander';
import { encodingOption } from '../../flags.js';

export interface NormalizeFlags {
  encoding?: string;
}

export function defineNormalize(program: Command): void {
  program
    .command('normalize')
    .description('collapse whitespace, and record what changed')
    .argument('[path...]', 'files to read; none, or -, is standard input')
    .addOption(encodingOption())
    .action(async (paths: string[], flags: NormalizeFlags) => {
      const { run } = await import('./run.js');
      await run(paths, flags);
    });
}
