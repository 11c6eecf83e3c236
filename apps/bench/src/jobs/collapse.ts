import { collapseWhitespace } from '@layout/normalize';
import { compare } from '../compare.js';
import type { Result } from '../job.js';
import { texts } from '../texts.js';

/** The same rule, as most people would write it. */
const RUN = /[\t\v-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g;
const MESS = ['  ', '\t', ' \xa0', '    '];

/** Replaces every fifth space by a run that the rule changes. */
function messUp(paragraphs: string[]): string[] {
  let count = 0;
  const replace = (): string => (++count % 5 === 0 ? MESS[(count / 5) % MESS.length] : ' ');
  return paragraphs.map((paragraph) => paragraph.replace(/ /g, replace));
}

/** Reading a character makes V8 finish a string that it has only promised to join. */
const use = (text: string): number => text.length + text.charCodeAt(0);

export function* run(): Iterable<Result> {
  const clean = [...texts.Latin(), ...texts.Cyrillic(), ...texts.CJK()];
  for (const [input, paragraphs, target] of [
    ['clean', clean, 3],
    ['messy', messUp(clean), 1.5],
  ] as const) {
    yield compare({
      job: 'collapseWhitespace',
      input,
      target,
      paragraphs,
      ours: (text) => use(collapseWhitespace(text)),
      peers: { 'one RegExp': (text) => use(text.replace(RUN, ' ')) },
    });
  }
}
