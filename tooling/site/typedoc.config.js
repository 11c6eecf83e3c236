import { keepCodeInAnchors } from './anchors.js';
import { sections } from './contents.js';

/** @type {Partial<import('typedoc').TypeDocOptions>} */
export default {
  name: 'layout',
  out: 'dist',
  plugin: ['./plugin.js'],
  customCss: 'site.css',
  hideGenerator: true,
  logLevel: 'Warn',
  treatWarningsAsErrors: true,

  readme: '../../README.md',
  projectDocuments: sections.flatMap(({ files }) => files),
  groupOrder: [...sections.map(({ title }) => title), '*'],
  sortEntryPoints: false,
  navigation: { includeGroups: true, includeFolders: false },
  headings: { readme: false, document: false },
  markdownItLoader: keepCodeInAnchors,
  highlightLanguages: [
    'js',
    'jsx',
    'ts',
    'json',
    'yaml',
    'sh',
    'console',
    'vim',
    'elisp',
    'html',
    'css',
  ],
  searchInComments: true,
  searchInDocuments: true,
  visibilityFilters: {},

  entryPointStrategy: 'packages',
  entryPoints: ['../../packages/*', '../../packages/compat/*'],
  exclude: ['**/packages/fixtures', '**/packages/compat'],
  packageOptions: {
    // The build has checked the types.
    skipErrorChecking: true,
    disableSources: true,
    excludeInternal: true,
    excludeExternals: true,
    alwaysCreateEntryPointModule: false,
    projectDocuments: ['CHANGELOG.md'],
    groupOrder: ['Functions', 'Classes', '*', 'Documents'],
    validation: { notExported: false },
  },
};
