import { type Command, Option } from 'commander';
import { encodingOption, parseCount, widthOption } from '../../flags.js';
import { choiceOption } from '../../typesetting-flags.js';

export interface ReflowFlags {
  width?: number;
  commit?: boolean;
  markdown?: boolean;
  prefix?: string[];
  tabSize?: number;
  ambiguous: 'narrow' | 'wide';
  encoding?: string;
}

const EXAMPLES = `
Indentation, quotes, lists and the comment markers //, ///, //!, #, --, ; and
/* * */ are kept. Code, tables and headings are left alone.

Examples:
  layout reflow -w 72 reply.txt
  layout reflow -w 100 --markdown README.md
  layout reflow --prefix '#' script.py
  git log -1 --format=%B | layout reflow --commit
  :set formatprg=layout\\ reflow\\ -w\\ 80        (in Vim, for gq)`;

export function defineReflow(program: Command): void {
  program
    .command('reflow')
    .description('join and refill paragraphs, comments, quotes and lists')
    .argument('[file...]', 'files to read; none, or -, is standard input')
    .addOption(widthOption("72 with --commit, else the terminal's, else 80"))
    .option('--commit', "keep a commit message's subject, trailers, # lines and diff")
    .addOption(
      new Option('--markdown', 'never take # or indentation for a prefix').conflicts('commit'),
    )
    .addOption(
      new Option('--prefix <marker>', 'a comment marker; only comments are refilled (repeatable)')
        .argParser((marker, others: string[] = []) => [...others, marker])
        .conflicts(['commit', 'markdown']),
    )
    .option('--tab-size <n>', 'cells between tab stops (default: 8)', parseCount)
    .addOption(
      choiceOption('--ambiguous <width>', 'cells for ±, α and the like', ['narrow', 'wide']),
    )
    .addOption(encodingOption())
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[], flags: ReflowFlags) => {
      const { run } = await import('./run.js');
      await run(paths, flags);
    });
}
