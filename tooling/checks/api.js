// pnpm api [--accept]: compares each library's exports, and the command's help, with api/.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { libraries, root, run } from './workspace.js';

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function reportOf({ folder }, types) {
  const scratch = mkdtempSync(join(tmpdir(), 'layout-api-'));
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: join(folder, types),
      compiler: { tsconfigFilePath: join(folder, 'tsconfig.json') },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: 'report',
        reportFolder: scratch,
        reportTempFolder: join(scratch, 'temp'),
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: { default: { logLevel: 'none' } } },
    },
  });
  Extractor.invoke(config, { localBuild: true, messageCallback: (each) => (each.handled = true) });
  const report = readFileSync(join(scratch, 'report.api.md'), 'utf8');
  rmSync(scratch, { recursive: true });
  for (const [, name] of report.matchAll(/@public \(undocumented\)\n(.*)/g)) {
    fail(`no doc comment: ${name}`);
  }
  return report;
}

function helpOfCommands() {
  const help = (...args) => run(process.execPath, ['apps/cli/bin/layout.cjs', ...args, '--help']);
  const commands = Array.from(help().matchAll(/^ {2}([a-z]+) \[options]/gm), ([, name]) => name);
  return [help(), ...commands.map((name) => help(name))].join(`\n${'-'.repeat(80)}\n\n`);
}

const reports = [
  ...libraries.flatMap((library) => {
    const [name, node] = [basename(library.folder), library.exports['./node']];
    const main = [`${name}.api.md`, reportOf(library, 'dist/index.d.ts')];
    return node ? [main, [`${name}-node.api.md`, reportOf(library, node.types)]] : [main];
  }),
  ['cli.txt', helpOfCommands()],
];
mkdirSync(join(root, 'api'), { recursive: true });
for (const [name, report] of reports) {
  const file = join(root, 'api', name);
  if (process.argv.includes('--accept')) writeFileSync(file, report);
  if (existsSync(file) && readFileSync(file, 'utf8') === report) console.log(`api/${name} matches`);
  else fail(`api/${name} has changed. If released programs keep working: pnpm api --accept`);
}
