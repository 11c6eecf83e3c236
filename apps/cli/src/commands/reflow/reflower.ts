import { basename } from 'node:path';
import { loadSyntax, reflow, type ReflowOptions, type Syntax } from '@layout/reflow';
import { errorCode, InputError, reportFailure, UsageError } from '../../errors.js';
import { inputName } from '../../input/reader.js';
import type { ReflowFlags } from './define.js';

const COMMIT_WIDTH = 72;

/** Reflows one file after another, each in its own language unless the flags name one. */
export class Reflower {
  /** A grammar is compiled at its first use, so the first of each language is kept. */
  #syntaxes = new Map<string, Syntax>();

  private constructor(
    private flags: ReflowFlags,
    private width: number,
    private named: Syntax | undefined,
  ) {}

  static async create(flags: ReflowFlags, defaultWidth: number): Promise<Reflower> {
    const { width = flags.commit ? COMMIT_WIDTH : defaultWidth, language } = flags;
    const name = flags.markdown ? 'markdown' : (language ?? 'text');
    if (name === 'text') return new Reflower(flags, width, undefined);
    const named = await loadSyntax(name);
    if (!named) {
      throw new UsageError(`unknown --language '${language}'; for prose, use --language text`);
    }
    return new Reflower(flags, width, named);
  }

  /** Whether a file that was found in a folder is in a known language, and in any that was named. */
  async takes(path: string, start: () => string): Promise<boolean> {
    if (isLicenceFile(path)) return false;
    const syntax = await this.#syntaxOf(path, start);
    return syntax !== undefined && syntax.language === (this.named ?? syntax).language;
  }

  /** Why a file that was named is not taken, unless a flag says what kind of text it holds. */
  async reasonToSkip(path: string, start: () => string): Promise<string | undefined> {
    if (this.#isOverruled) return undefined;
    if (isLicenceFile(path)) return 'it is a licence';
    if (await this.#syntaxOf(path, start)) return undefined;
    return 'its language is unknown; for prose, use --language text';
  }

  get #isOverruled(): boolean {
    const { language, markdown, commit, prefix } = this.flags;
    return [language, markdown, commit, prefix].some((flag) => flag !== undefined);
  }

  /** If that is not safe, it says so and gives the text back: an editor has no other copy. */
  async reflow(path: string, text: string): Promise<string> {
    const { commit, commentChar, prefix, lines, onlyLong, tabSize, ambiguous } = this.flags;
    const syntax = this.#isOverruled ? this.named : await this.#syntaxOf(path, () => text);
    const options: ReflowOptions = {
      syntax,
      commit,
      commentChar,
      prefix,
      lines,
      onlyLong,
      tabSize,
      ambiguous,
    };
    try {
      return reflow(text, this.width, options);
    } catch (error) {
      if (errorCode(error) !== 'UNSAFE_REFLOW') throw error;
      reportFailure(new InputError(`${this.nameOf(path)}: ${(error as Error).message}`));
      return text;
    }
  }

  nameOf(path: string): string {
    return (path === '-' && this.flags.stdinName) || inputName(path);
  }

  async #syntaxOf(path: string, start: () => string): Promise<Syntax | undefined> {
    const name = path === '-' ? this.flags.stdinName : path;
    // With a folder before it, a file called `go` is not taken for the name of a language.
    let syntax = name === undefined ? undefined : await loadSyntax(`./${name}`);
    if (!syntax) {
      const shebang = /^#!.*/.exec(start())?.[0];
      if (shebang !== undefined) syntax = await loadSyntax(shebang);
    }
    if (syntax && !this.#syntaxes.has(syntax.language)) this.#syntaxes.set(syntax.language, syntax);
    return syntax && this.#syntaxes.get(syntax.language);
  }
}

/** `license.md` and `MIT-LICENSE.md` are licences, but `license-checker.md` is a page about them. */
function isLicenceFile(path: string): boolean {
  const stem = /^(.*)\.(?:md|markdown)$/i.exec(basename(path))?.[1] ?? '';
  return (
    /^(?:(?:un)?licen[cs]e|copying)(?:\.|$)/i.test(stem) || /LICEN[CS]E|COPYING|NOTICE/.test(stem)
  );
}
