import { checkText, type Span } from '@layout/core';
import type { HLJSApi } from 'highlight.js';
import { lexicalGrammar } from './grammar.js';
import { type Language, LANGUAGES } from './languages.js';
import { languageOf } from './names.js';

/** A language that `reflow` can read. {@link loadSyntax} makes one. */
export interface Syntax {
  /** Its name, such as `python` or `markdown`. */
  readonly language: string;
}

/** The syntax of a programming language. */
export interface SourceSyntax
  extends Syntax, Pick<Language, 'marker' | 'codeBelow' | 'exampleIndent'> {
  findComments(text: string): Span[];
}

/**
 * Loads one language for `reflow`, or gives `undefined` if it is not among those that we know.
 * Keep the result for all files of that language.
 *
 * @param languageOrFileName Such as `python`, `src/main.py` or the line `#!/usr/bin/env python3`.
 * With a `/` in it, as in `./go`, it is never a language's name.
 */
export async function loadSyntax(languageOrFileName: string): Promise<Syntax | undefined> {
  checkText(languageOrFileName, 'languageOrFileName');
  const language = languageOf(languageOrFileName);
  if (language === undefined) return undefined;
  return language === 'markdown' ? { language } : loadSource(language);
}

async function loadSource(language: string): Promise<SourceSyntax> {
  const { grammar, corrections, marker, codeBelow, exampleIndent } = LANGUAGES[language];
  const [core, full] = await Promise.all([import('highlight.js/lib/core'), grammar()]);
  // The shared instance belongs to the application. Ours is made when there is work for it.
  let highlighter: HLJSApi | undefined;

  function findComments(text: string): Span[] {
    if (!highlighter) {
      highlighter = core.default.newInstance();
      // Otherwise it would swallow its errors, and give the text back as if it had no comments.
      highlighter.debugMode();
      highlighter.registerLanguage(language, (api) =>
        lexicalGrammar(full.default(api), corrections),
      );
    }
    return commentsIn(highlighter.highlight(text, { language }).value);
  }

  return { language, marker, codeBelow, exampleIndent, findComments };
}

/** The comments in the HTML from highlight.js, as spans of the text that it was given. */
function commentsIn(html: string): Span[] {
  const comments: Span[] = [];
  let markupLength = 0;
  let start = 0;
  for (const { 0: markup, index } of html.matchAll(/<[^>]*>|&[^;]*;/g)) {
    const offset = index - markupLength;
    markupLength += markup[0] === '&' ? markup.length - 1 : markup.length;
    if (markup === '</span>') comments.push({ start, end: offset });
    else if (markup[0] === '<') start = offset;
  }
  return comments;
}
