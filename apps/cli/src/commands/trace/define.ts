import type { Command } from 'commander';
import { collect, encodingOption } from '../../flags.js';

export interface TraceFlags {
  idField: string;
  spansField?: string[];
  textField?: string;
  withText?: boolean;
  skipInvalid?: boolean;
  encoding?: string;
}

const EXAMPLES = `
Each line is {"documentId": ID, "spans": [...]}, with spans on that document's
canonical text, in the unit that the folder was written with. The same line
comes out, with its spans on the text as it was given. Fields may have
other names, or paths, as in layout normalize.

Examples:
  layout trace output/ predictions.jsonl > traced.jsonl
  layout trace output/ squad.jsonl --id-field id --spans-field answers --text-field context
  echo '{"documentId":"a.txt","spans":[[0,5,"PER"]]}' | layout trace output/`;

export function defineTrace(program: Command): Command {
  return program
    .command('trace')
    .description('map spans on canonical text back to the text as it was given')
    .argument('<dir>', 'an output folder of layout normalize')
    .argument('[file]', 'JSON Lines; none, or -, is standard input')
    .option('--id-field <field>', "the field that holds a document's ID", 'documentId')
    .option(
      '--spans-field <field>',
      'a field of spans to trace (repeatable; default: "spans")',
      collect,
    )
    .option(
      '--text-field <field>',
      'a field of canonical text, to replace by the text as it was given',
    )
    .option('--with-text', 'add to each span the source text that it covers')
    .option('--skip-invalid', 'leave out lines that cannot be traced, list them, and go on')
    .addOption(encodingOption())
    .addHelpText('after', EXAMPLES);
}
