// Escape sequences, by ECMA-48. This is warier than a terminal, since what it takes for a sequence is
// lost: none spans lines, and an eight-bit opener needs a number after it. By themselves those are
// far more often UTF-8 that was read as Latin-1, where U+009D is a part of a closing quote.
import { replaceMatches, type Rewrite } from '../rewrite.js';

/** Colours, cursor moves and the like (5.4). Only three forms in real use hold a space. */
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b(?=\??\d))[0-?]*(?:[!-/]*[@-~]| [@Aq])/;

/** Links, titles and pictures (5.6). xterm lets BEL end one, and screen starts one with `ESC k`. */
const CONTROL_STRING = /(?:\x1b[\]PX^_k]|\x9d(?=\d+;))[^\0-\x1f\x7f-\x9f]*(?:\x1b\\|[\x07\x9c])/;

/** tmux wraps other sequences in this and a terminator. They are then removed one by one. */
const PASSTHROUGH = /\x1bPtmux;/;

/** Such as `ESC ( B`. The opener of an unfinished string or sequence is not one. */
const SHORT_SEQUENCE = /\x1b(?![[\]PX^_])[!-/]*[0-~]/;

/** General_Category=Cc, less White_Space. */
const CONTROL = /[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]/;

const KINDS = [CONTROL_SEQUENCE, CONTROL_STRING, PASSTHROUGH, SHORT_SEQUENCE, CONTROL];

let anyKind: RegExp | undefined;

export function removeControls(text: string): Rewrite {
  anyKind ??= new RegExp(KINDS.map(({ source }) => source).join('|'), 'g');
  return replaceMatches(text, anyKind, () => '');
}
