import type { OffsetUnit, Step } from '@layout/normalize';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { collect, encodingOption } from '../../flags.js';

export interface NormalizeFlags {
  steps?: Step[];
  diff?: boolean;
  print?: 'text' | 'jsonl';
  out?: string;
  corpus: string;
  force?: boolean;
  jsonl?: boolean;
  idField?: string;
  textField: string;
  spansField?: string[];
  numberRows?: boolean;
  offsets: OffsetUnit;
  followLinks?: boolean;
  skipInvalid?: boolean;
  encoding?: string;
}

const STEPS: Record<Extract<Step, string>, string> = {
  whitespace: 'the rule',
  trim: 'remove whitespace from both ends of a document',
  nfc: 'Unicode normal form C',
  nfd: 'normal form D',
  nfkc: 'normal form KC, which also replaces ligatures and wide forms',
  nfkd: 'normal form KD',
  casefold: 'full case folding',
  accents: 'strip marks from Latin, Greek and Cyrillic letters',
  invisible: 'remove soft hyphens, zero-width spaces, BOMs and bidi controls',
  controls: 'remove escape sequences, and control characters but whitespace',
  dehyphenate: 'join a word that a hyphen and a line end split',
};

const EXAMPLES = `
The rule: keep every newline, and replace each run of other whitespace by one space.

Steps:
${Object.entries(STEPS)
  .map(([name, meaning]) => `  ${name.padEnd(13)}${meaning}`)
  .join('\n')}

Put steps that remove characters before a normal form, and whitespace last.

A field may be a path such as data.text. In --spans-field, * is each item of a
list, as in 'annotations.*.result'. Gzip input is unpacked.

Examples:
  layout normalize notes.txt
  layout normalize --diff docs/
  layout normalize docs/ --corpus manuals --out output/
  layout normalize docs/ --steps invisible,nfkc,whitespace --out output/
  layout normalize --jsonl tagged.jsonl --spans-field entities --corpus news --out output/
  layout normalize --jsonl squad.jsonl --text-field context --spans-field answers --print jsonl`;

function parseSteps(list: string, earlier: Step[] = []): Step[] {
  const names = list.split(',').map((name) => name.trim().toLowerCase());
  if (names.every((name) => Object.hasOwn(STEPS, name))) return [...earlier, ...(names as Step[])];
  throw new InvalidArgumentError(`The steps are ${Object.keys(STEPS).join(', ')}.`);
}

export function defineNormalize(program: Command): Command {
  return program
    .command('normalize')
    .description('collapse whitespace, and record what changed')
    .argument('[path...]', 'files and folders; none, or -, is standard input')
    .option('--steps <list>', 'run these steps in order, in place of the rule', parseSteps)
    .addOption(
      new Option('--diff', 'print the changed places instead of the text').conflicts([
        'out',
        'print',
      ]),
    )
    .addOption(
      new Option(
        '--print <what>',
        'print the cleaned text (the default without --out), or with --jsonl each whole line',
      ).choices(['text', 'jsonl']),
    )
    .option('--out <dir>', 'write records.jsonl, analysis.jsonl and manifest.json to a new folder')
    .option('--corpus <id>', 'the corpusId in each record', 'corpus')
    .option('--force', 'replace an output folder that this command wrote')
    .option('--jsonl', 'read one JSON document a line')
    .option(
      '--id-field <field>',
      `with --jsonl, the field that holds a document's ID (default: "id")`,
    )
    .option('--text-field <field>', 'with --jsonl, the field that holds its text', 'text')
    .option(
      '--spans-field <field>',
      'with --jsonl, a field of spans to map onto the canonical text (repeatable)',
      collect,
    )
    .option('--number-rows', 'with --jsonl, give a line with no ID that of FILE:LINE')
    .addOption(
      new Option('--offsets <unit>', 'what offsets count, in the input and the output')
        .choices(['codepoint', 'utf16', 'utf8'])
        .default('codepoint'),
    )
    .option('--follow-links', 'also read links that lead out of a folder')
    .option('--skip-invalid', 'leave out invalid documents, list them, and go on')
    .addOption(encodingOption())
    .addHelpText('after', EXAMPLES);
}
