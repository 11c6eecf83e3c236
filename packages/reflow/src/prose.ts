// The signs of prose. A comment that lacks them is left alone, whichever tool or language it is for.
// Each test takes text in which `maskInlineMarkup` has put digits in place of code spans and URLs.

const wordsOf = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** English words that no statement ends with. Other languages are known by their punctuation. */
const OPEN_WORDS = wordsOf(
  'a an the and or but nor of as at by from with into than via per if whether because unless ' +
    'its their our your whose which e.g. i.e. cf. vs.',
);
/** With those, the words that hold a sentence together. */
const FUNCTION_WORDS = wordsOf(
  'to in on for about after before between over through under until using without like since so ' +
    'during within inside outside against among across behind onto upon towards ' +
    'is are was were be been has have had do does can cannot may must should will would not no ' +
    'it we you they this that these those there when where while then also only all any each some see',
);

/** German gives every noun a capital, so its articles must show that a sentence runs on. */
const GERMAN_ARTICLES = wordsOf(
  'der die das den dem des eine einen einem einer eines im vom zum zur und oder',
);

/** In wrapped prose, these start two lines in a row by chance. */
const COMMONEST_WORDS = wordsOf('the of and to in is it be that for with as or we');

/** Commands that may be all words, and that no sentence starts with. */
const PROGRAMS = wordsOf(
  'cd ls rm cp mv ln mkdir rmdir chmod chown echo printf grep sed awk tar ssh scp rsync curl wget ' +
    'sudo systemctl apt apt-get apk dnf yum brew git npm npx pnpm yarn pip pip3 conda pytest ' +
    'cargo rustup mvn gradle cmake dotnet docker podman kubectl helm terraform aws gcloud psql',
);

/** A tool's name and what it is to do, as in `Stryker disable all`. Prose has an article there. */
const TOOL_ORDER =
  /^(?!just |\w+ly )[\w.-]+ (?:disable|enable|ignore|skip|suppress)(?:$|:| (?!(?:an?|the|it|them) ))/i;
/** A name alone, or one with a rule in brackets: `highlight-next-line`, `scan[js/bad-path]`. */
const TOOL_NAME = /^[a-z]+(?:-[a-z]+)+$|^[a-z][\w-]+\[[a-z]+[-/][^ \]]+\]/;
/** SQL in small letters is made of English words, though never of `the`. */
const QUERY =
  /^(?!.* the )(?:select .* from|insert into|delete from|update \S+ set|(?:create|alter|drop) (?:table|index|view)) /;

/** Letters, with the punctuation that a sentence puts around and between them. */
const WORD =
  /^[("'“‘«¿¡*_[]*(\p{L}[\p{Ll}\p{Lo}\p{Lm}\p{M}]*(?:[-'’/][\p{L}\p{M}]+)*)[)"'”’»*_\].,;:!?…]*$/u;
/** Numbers, masked markup and dashes speak for neither side. */
const NEUTRAL = /^[("'[#~]*\d[\d.,%)"'\]:;!?]*$|^(?:--?|[–—]|\.\.\.|\*\/)$/;
/** What only a program has: an operator, an option, a variable, a redirection or an assignment. */
const SYNTAX = /^[!%&*+/<=>?\\^{|}~:;[\]]+$|^--?[A-Za-z]|^"?\$[{(A-Za-z_]|^%[a-z]{2}|^\d?>|=|;./;
/** The words in a string say nothing of the line that holds it. */
const STRING = /(?<![^ (=[,])(?:"[^"]{0,400}"|'[^']{0,400}')(?![A-Za-z])/g;
/** The HTML or XML around the words of a doc comment. */
const TAG = /<\/?[a-z]+(?: [^<>]{0,200})?>/g;
/** Scripts with no capitals, in which no program is written. */
const CASELESS = /[\u0590-\u1dff\u3000-\ud7ff]/;

const ENDS_IN_STOP = /[.!?…。！？؟।][)\]"'”’»」』）*_]*(?: \*\/|<\/\w+>)?$/;
const HAS_STOP = /[.!?…][)\]"'”’»*_]*(?: |<\/|$)|[。！？؟।]/;

/** A name or a few words with a colon, as in `Ref:`, `Default value:` and `**Since**:`. */
const COLON_LABEL =
  /^(?:[^ ]{1,80}|[*_]{0,2}\p{Lu}[^ .,]{0,30}(?: [^ .,]{1,30}){1,2}):[*_]{0,2}(?= |$)/u;
/** A name with a dash after it, or in brackets. */
const TERM_LABEL =
  /^(?!\()[^ ]{1,80} +(?:--?|[–—=]|[-=]>|::)(?= |$)|^\[(?:[^ \]]{1,40}|[^\]]{1,20})\](?= |$)/;

/** The name of a header field, as in `Short-Description:`. */
const HEADER = /^[A-Z][a-z]*(?:-[A-Z][a-z]+)+: /;
/** The key of a setting. A ticket's number, as in `gh-12:`, is none. */
const KEY = /^["']?[a-z][^ ]{0,80}[^ :](?<!-\d{1,9}):(?: |$)/;

const NUMBERED = /^\d+ +[A-Z]/;

function isFunctionWord(word: string): boolean {
  return OPEN_WORDS.has(word) || FUNCTION_WORDS.has(word);
}

function firstWord(text: string): string {
  return text.split(' ', 1)[0];
}

function lastWord(text: string): string {
  return text.slice(text.lastIndexOf(' ') + 1).replace(/^\(/, '');
}

/** Whether a sentence cannot end here. */
export function endsOpen(text: string): boolean {
  return /[,(、，]$/.test(text.slice(-1)) || OPEN_WORDS.has(lastWord(text));
}

/** Whether a sentence seldom ends here. */
export function endsInFunctionWord(text: string): boolean {
  return isFunctionWord(lastWord(text).toLowerCase()) || GERMAN_ARTICLES.has(lastWord(text));
}

export function endsSentence(text: string): boolean {
  return ENDS_IN_STOP.test(text.slice(-24)) && !endsOpen(text);
}

export function hasStop(text: string): boolean {
  return HAS_STOP.test(text);
}

/** Whether the first word is written as a sentence's is: `Skipped`, but not `HTTP` or `TypeError`. */
export function startsWithCapital(text: string): boolean {
  return /^["'“‘«¿¡(*_]{0,2}(?:\p{Lu}[\p{Ll}'’-]+(?![\p{L}\d_(]|\.\w)|A |TODO |FIXME )/u.test(text);
}

export function startsWithSmallLetter(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

export function startsWithFunctionWord(text: string): boolean {
  return isFunctionWord(firstWord(text).toLowerCase().replace(/,$/, ''));
}

/** Whether the first word is a verb by its place, as in `Return the list`, and so is no name. */
export function startsWithVerb(text: string): boolean {
  return /^[A-Z][a-z]+ (?:an?|the) (?!de[mnr] |die |das )/.test(text);
}

/** The length of the label that makes a field or a list entry of this line, or 0. */
export function labelLength(text: string): number {
  return (COLON_LABEL.exec(text) ?? TERM_LABEL.exec(text))?.[0].length ?? 0;
}

interface Tally {
  words: number;
  functionWords: number;
  /** Identifiers, paths, words in capitals and the like. Both prose and programs have them. */
  names: number;
  syntax: number;
}

function tally(text: string): Tally {
  const counts = { words: 0, functionWords: 0, names: 0, syntax: 0 };
  for (const token of text.match(/[^ \t]+/g) ?? []) {
    const word = /[!-~]/.test(token) ? WORD.exec(token)?.[1] : token;
    if (word !== undefined) {
      counts.words++;
      if (isFunctionWord(word.toLowerCase())) counts.functionWords++;
    } else if (!NEUTRAL.test(token)) {
      counts[SYNTAX.test(token) ? 'syntax' : 'names']++;
    }
  }
  return counts;
}

/** The text with no tags, a name for each quoted word, and an operator for each quoted phrase. */
function unquoted(text: string): string {
  return text.replace(TAG, '').replace(STRING, (string) => (string.includes(' ') ? '=' : 'A_'));
}

/** Whether a line starts as a call does: with a program or a tool, or a name and an argument. */
function startsLikeCall(line: string): boolean {
  const [name, argument = ''] = line.split(' ', 2);
  if (PROGRAMS.has(name)) return name === 'echo' || !hasStop(line);
  if (TOOL_NAME.test(line)) return true;
  if (TOOL_ORDER.test(line) && !startsWithFunctionWord(line) && !hasStop(line)) return true;
  if (!/^(?:[a-z]+(?:[-/][a-z]+)+|[A-Z]{5,})$/.test(name)) return false;
  const { names, syntax } = tally(argument);
  return names + syntax > 0 || argument[0] === '[';
}

/**
 * Whether a line reads as prose: it is all words, or it has the grammar of a sentence and its words
 * outweigh the rest.
 *
 * @param isAwaited Whether the text before it is not whole without it.
 */
export function isProseLine(line: string, isAwaited: boolean): boolean {
  if (CASELESS.test(line)) return true;
  const text = unquoted(line);
  if (!isAwaited && startsLikeCall(text)) return false;
  const { words, functionWords, names, syntax } = tally(text);
  const isPunctuated = hasStop(text) || /[^ ][,:](?: |$)/.test(text);
  const grammar =
    functionWords + (isAwaited ? 3 : 0) + (isPunctuated ? 1 : 0) + (endsSentence(text) ? 2 : 0);
  if (grammar > 0 || startsWithCapital(text)) return words + grammar > 2 * syntax + names / 2;
  // Tools like to start a line with their name and a verb, as in `lint-skip rule`.
  if (/^[a-z]+[-/][a-z][^ ]* [!-~]/.test(text) && words < 4) return false;
  return syntax === 0 && words > 2 * names;
}

/**
 * Whether text that starts as no sentence does is rather a setting, or a command with its options.
 * Its single lines may well read as prose.
 */
export function isSettingOrCommand(passage: string): boolean {
  if (HEADER.test(passage)) return true;
  if (!/^["']?[a-z./$]/.test(passage) || startsWithFunctionWord(passage)) return false;
  if (KEY.test(passage)) return true;
  const text = unquoted(passage);
  // A dot that stands alone is a folder.
  if (hasStop(text.replaceAll(' . ', ' ')) || CASELESS.test(text)) return false;
  return QUERY.test(text) || tally(text).syntax > 0;
}

/** Whether two lines are entries of one kind, as those of a script or a log are. */
export function startAlike(above: string, below: string): boolean {
  if (NUMBERED.test(above) && NUMBERED.test(below)) return true;
  if ([above, below].every((line) => /^[a-z][^,]*;$/.test(line))) return true;
  const word = firstWord(below);
  if (word !== firstWord(above) || COMMONEST_WORDS.has(word)) return false;
  // Sentences often start with the same word, but seldom with a number after it.
  const isCounted = [above, below].every((line) => /^\w+ \d/.test(line));
  return isCounted || /^(?:[a-z][\w.-]+|[A-Z][A-Z\d_-]+)$/.test(word);
}
