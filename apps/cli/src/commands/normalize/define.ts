import type { OffsetUnit } from '@layout/normalize';
import { type Command, Option } from 'commander';
import { encodingOption } from '../../flags.js';

export interface NormalizeFlags {
  diff?: boolean;
  out?: string;
  corpus: string;
  force?: boolean;
  jsonl?: boolean;
  idField: string;
  textField: string;
  spansField?: string;
  offsets: OffsetUnit;
  skipInvalid?: boolean;
  encoding?: string;
}

const EXAMPLES = `
The rule: keep every newline, and replace each run of other whitespace by one space.

Examples:
  layout normalize notes.txt
  layout normalize --diff docs/
  layout normalize docs/ --corpus manuals --out output/
  layout normalize --jsonl tagged.jsonl --spans-field entities --corpus news --out output/`;

export function defineNormalize(program: Command): void {
  program
    .command('normalize')
    .description('collapse whitespace, and record what changed')
    .argument('[path...]', 'files and folders; none, or -, is standard input')
    .addOption(
      new Option('--diff', 'print the changed places instead of the text').conflicts('out'),
    )
    .option('--out <dir>', 'write records.jsonl, analysis.jsonl and manifest.json to a new folder')
    .option('--corpus <id>', 'the corpusId in each record', 'corpus')
    .option('--force', 'replace an output folder that this command wrote')
    .option('--jsonl', 'read one JSON document a line')
    .option('--id-field <field>', "with --jsonl, the field that holds a document's ID", 'id')
    .option('--text-field <field>', 'with --jsonl, the field that holds its text', 'text')
    .option(
      '--spans-field <field>',
      'with --jsonl, a field of spans to map onto the canonical text',
    )
    .addOption(
      new Option('--offsets <unit>', 'what offsets count, in the input and the output')
        .choices(['codepoint', 'utf16', 'utf8'])
        .default('codepoint'),
    )
    .option('--skip-invalid', 'leave out invalid documents, list them, and go on')
    .addOption(encodingOption())
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[], flags: NormalizeFlags, command: Command) => {
      const { run } = await import('./run.js');
      await run(paths, flags, (flag) => command.getOptionValueSource(flag) === 'cli');
    });
}
