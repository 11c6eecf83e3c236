import { type Command, InvalidArgumentError, Option } from 'commander';
import { encodingOption, parseCount, widthOption } from '../../flags.js';
import { choiceOption } from '../../typesetting-flags.js';

export interface ReflowFlags {
  width?: number;
  language?: string;
  stdinName?: string;
  commit?: boolean;
  commentChar?: string;
  markdown?: boolean;
  prefix?: string[];
  lines?: { first: number; last: number };
  onlyLong?: boolean;
  exclude?: string[];
  check?: boolean;
  diff?: boolean;
  write?: boolean;
  tabSize?: number;
  ambiguous: 'narrow' | 'wide';
  encoding?: string;
}

const EXAMPLES = `
A file's name or #! line gives its language, and in code only whole-line
comments change. In other text, indentation, quotes, lists and the comment
markers //, ///, //!, #, --, ; and /* * */ are kept. Code, tables and headings
are left alone, and so is all between the comments "reflow: off" and
"reflow: on".

With --check, --diff or --write the width is never the terminal's, a file of no
known language is skipped, and a folder stands for the files that Git lists.

Examples:
  layout reflow -w 72 reply.txt
  layout reflow -w 100 --markdown README.md
  layout reflow --prefix '#' script.py
  layout reflow --check --only-long --exclude vendor/ .
  layout reflow --write --lines 10:24 main.go
  git log -1 --format=%B | layout reflow --commit
  :set formatprg=layout\\ reflow\\ -w\\ 80        (in Vim, for gq)`;

function collect(value: string, others: string[] = []): string[] {
  return [...others, value];
}

function parseLines(value: string): ReflowFlags['lines'] {
  const [, first, last] = /^(\d+):(\d+)$/.exec(value)?.map(Number) ?? [];
  if (first >= 1 && last >= first) return { first, last };
  throw new InvalidArgumentError('It must be FIRST:LAST, such as 3:10. Lines count from 1.');
}

export function defineReflow(program: Command): Command {
  return program
    .command('reflow')
    .description('join and refill paragraphs, comments, quotes and lists')
    .argument('[file...]', 'files to read; none, or -, is standard input')
    .addOption(widthOption("72 with --commit, else the terminal's, else 80"))
    .addOption(
      new Option('--language <name>', 'such as python, c or text; overrules the file').conflicts([
        'commit',
        'markdown',
        'prefix',
      ]),
    )
    .option('--stdin-name <path>', 'take the language of standard input from this name')
    .option('--commit', "keep a commit message's subject, trailers, # lines and diff")
    .option('--comment-char <char>', "with --commit: Git's core.commentChar (default: #)")
    .addOption(
      new Option('--markdown', 'never take # or indentation for a prefix').conflicts('commit'),
    )
    .addOption(
      new Option('--prefix <marker>', 'a comment marker; only comments are refilled (repeatable)')
        .argParser(collect)
        .conflicts(['commit', 'markdown']),
    )
    .option('--lines <first:last>', 'change only these lines', parseLines)
    .option('--only-long', 'make the smallest change that gets the lines to fit')
    .option('--exclude <pattern>', 'leave out files, as in .gitignore (repeatable)', collect)
    .option('--check', 'list the files that would change, and exit 1 if any would')
    .option('--diff', 'print the changes as a patch')
    .addOption(new Option('--write', 'replace the files').conflicts(['check', 'diff']))
    .option('--tab-size <n>', 'cells between tab stops (default: 8)', parseCount)
    .addOption(
      choiceOption('--ambiguous <width>', 'cells for ±, α and the like', ['narrow', 'wide']),
    )
    .addOption(encodingOption())
    .addHelpText('after', EXAMPLES);
}
