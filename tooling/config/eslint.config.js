import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Who may import whom, besides `core`. docs/architecture.md has the same table. */
const MAY_IMPORT = {
  core: [],
  normalize: [],
  corpus: ['normalize'],
  grapheme: [],
  hyphenate: [],
  linebreak: ['grapheme'],
  bidi: ['grapheme'],
  font: ['grapheme'],
  reflow: ['grapheme', 'linebreak'],
  terminal: ['grapheme', 'linebreak', 'bidi'],
  'compat/*': ['grapheme', 'terminal'],
  paragraph: ['grapheme', 'linebreak', 'bidi'],
  pdf: ['paragraph'],
};

const publicEntriesOnly = {
  regex:
    '^@layout/[^/]+/(?!(package\\.json|node)$)|^(\\.\\./)+(packages/|apps/)?[^./]+/(src|dist)/',
  message: "Import another package's public entry point.",
};

const libraryArrows = Object.entries(MAY_IMPORT).map(([name, others]) => {
  const allowed = ['core', ...others];
  const patterns = [
    publicEntriesOnly,
    {
      regex: `^@layout/(?!(${allowed.join('|')})$)`,
      message: `@layout/${name} may import only ${allowed.join(', ')}.`,
    },
    {
      regex: `^node:|^(${builtinModules.join('|')})$`,
      message: 'Libraries run in browsers too. Node APIs belong in a *.node.ts file.',
    },
  ];
  return [
    {
      files: [`packages/${name}/src/**`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    },
    {
      // corpus reads and writes folders, so all of it is for Node.
      files: [`packages/${name}/src/**/${name === 'corpus' ? '*' : '*.node.ts'}`],
      rules: { 'no-restricted-imports': ['error', { patterns: patterns.slice(0, 2) }] },
    },
  ];
});

export default defineConfig(
  globalIgnores(['**/dist/', '**/.turbo/', '**/.cache/']),
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'no-restricted-imports': ['error', { patterns: [publicEntriesOnly] }],
      'no-restricted-syntax': [
        'error',
        { selector: 'ExportAllDeclaration', message: 'Name each export.' },
      ],
      // Controls and lone combining marks are this project's subject matter.
      'no-control-regex': 'off',
      'no-misleading-character-class': ['error', { allowEscape: true }],
    },
  },
  {
    files: ['**/src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    // This is how TypeScript says that a CommonJS module is a function with types.
    files: ['**/*.cts'],
    rules: {
      '@typescript-eslint/no-require-imports': ['error', { allowAsImport: true }],
      '@typescript-eslint/no-namespace': ['error', { allowDeclarations: true }],
    },
  },
  libraryArrows,
);
