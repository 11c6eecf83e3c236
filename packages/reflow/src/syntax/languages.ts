import type { LanguageFn } from 'highlight.js';
import * as corrections from './corrections.js';

/** How a language is recognized. Each list is of words in lower case, with spaces between. */
export interface Names {
  /** These also serve as its names. */
  extensions: string;
  aliases?: string;
  fileName?: RegExp;
  /** The programs that a `#!` line may name, without their versions. */
  interpreters?: string;
}

/** What we need to know of a programming language. */
export interface Language extends Names {
  /** The markers of line comments that hold prose. */
  marker: RegExp;
  grammar: () => Promise<{ default: LanguageFn }>;
  corrections?: corrections.Corrections;
  /** A line that makes code of the comment right above it. */
  codeBelow?: RegExp;
  /** The least indentation that makes code of a comment's line, if the language lays it down. */
  exampleIndent?: number;
}

const SLASHES = /^\/\/[/!]?/;
const HASHES = /^#+/;

// Each import is spelled out so that bundlers can follow it.
export const LANGUAGES: Readonly<Record<string, Language>> = {
  c: {
    extensions: 'c h',
    marker: SLASHES,
    grammar: () => import('highlight.js/lib/languages/c'),
    corrections: corrections.c,
  },
  cpp: {
    extensions: 'cpp cc cxx c++ hpp hh hxx h++ inl ipp tcc cppm ixx ino cu cuh',
    aliases: 'cuda',
    marker: SLASHES,
    grammar: () => import('highlight.js/lib/languages/cpp'),
    corrections: corrections.c,
  },
  objectivec: {
    extensions: 'm mm',
    aliases: 'objective-c objc objcpp',
    marker: SLASHES,
    // Its comments and strings are those of C++, and its own grammar lacks raw strings.
    grammar: () => import('highlight.js/lib/languages/cpp'),
    corrections: corrections.c,
  },
  csharp: {
    extensions: 'cs csx',
    aliases: 'c#',
    marker: SLASHES,
    grammar: () => import('highlight.js/lib/languages/csharp'),
    corrections: corrections.csharp,
  },
  java: {
    extensions: 'java',
    marker: SLASHES,
    grammar: () => import('highlight.js/lib/languages/java'),
  },
  javascript: {
    extensions: 'js jsx mjs cjs',
    aliases: 'javascriptreact',
    interpreters: 'node nodejs',
    marker: SLASHES,
    grammar: () => import('highlight.js/lib/languages/javascript'),
    corrections: corrections.javascript,
  },
  typescript: {
    extensions: 'ts tsx mts cts',
    aliases: 'typescriptreact',
    interpreters: 'deno bun tsx ts-node',
    marker: SLASHES,
    grammar: () => import('highlight.js/lib/languages/typescript'),
    corrections: corrections.javascript,
  },
  go: {
    extensions: 'go',
    aliases: 'golang',
    marker: /^\/\//,
    grammar: () => import('highlight.js/lib/languages/go'),
    codeBelow: /^\s*(?:import\s*)?"C"/,
    exampleIndent: 1,
  },
  rust: {
    extensions: 'rs',
    marker: SLASHES,
    grammar: () => import('highlight.js/lib/languages/rust'),
    corrections: corrections.rust,
  },
  python: {
    extensions: 'py pyi pyw',
    interpreters: 'python pypy uv',
    marker: /^#(?::|#*)/,
    grammar: () => import('highlight.js/lib/languages/python'),
    corrections: corrections.python,
  },
  ruby: {
    extensions: 'rb rake gemspec ru',
    fileName: /^(?:Gemfile|Rakefile|Vagrantfile)$/,
    interpreters: 'ruby jruby',
    marker: HASHES,
    grammar: () => import('highlight.js/lib/languages/ruby'),
    corrections: corrections.ruby,
  },
  lua: {
    extensions: 'lua rockspec',
    interpreters: 'lua luajit',
    marker: /^---?/,
    grammar: () => import('highlight.js/lib/languages/lua'),
    corrections: corrections.lua,
  },
  r: {
    extensions: 'r rprofile',
    interpreters: 'rscript',
    marker: /^#+'?/,
    grammar: () => import('highlight.js/lib/languages/r'),
    corrections: corrections.r,
  },
  shell: {
    extensions: 'sh bash ksh zsh bashrc bash_profile zshrc',
    fileName: /^\.profile$/,
    interpreters: 'sh ash bash dash ksh zsh',
    marker: HASHES,
    grammar: () => import('highlight.js/lib/languages/bash'),
    corrections: corrections.shell,
  },
  sql: {
    extensions: 'sql',
    marker: /^---?/,
    grammar: () => import('highlight.js/lib/languages/sql'),
    corrections: corrections.sql,
  },
  yaml: {
    extensions: 'yaml yml',
    marker: HASHES,
    grammar: () => import('highlight.js/lib/languages/yaml'),
    corrections: corrections.yaml,
  },
  toml: {
    extensions: 'toml',
    marker: HASHES,
    grammar: () => import('highlight.js/lib/languages/ini'),
    corrections: corrections.toml,
  },
  dockerfile: {
    extensions: 'dockerfile containerfile',
    aliases: 'docker',
    fileName: /^(?:Docker|Container)file(?:$|[.-](?!txt$))/,
    marker: HASHES,
    grammar: () => import('highlight.js/lib/languages/dockerfile'),
    corrections: corrections.dockerfile,
  },
};
