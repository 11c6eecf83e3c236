// A text with its spans, and the one string that stands for both in the store.
import { createDocument, type StyledSpan } from '@layout/paragraph';
import { report } from './messages.js';

export interface RichText {
  text: string;
  spans?: readonly StyledSpan[];
}

/** The text comes first and as it is, so that it can be read whatever becomes of the spans. */
const SEPARATOR = '\0spans:';

export function pack({ text, spans = [] }: RichText): string {
  const isPlain = text === '' || (spans.length === 0 && !text.includes(SEPARATOR));
  return isPlain ? text : text + SEPARATOR + JSON.stringify(spans);
}

export function textIn(packed: string): string {
  const end = packed.lastIndexOf(SEPARATOR);
  return end < 0 ? packed : packed.slice(0, end);
}

export function unpack(packed: string): RichText {
  const text = textIn(packed);
  if (text === packed) return { text };
  try {
    const spans = JSON.parse(packed.slice(text.length + SEPARATOR.length));
    // A document checks its spans.
    return { text, spans: createDocument(text, { spans, width: Infinity }).spans };
  } catch {
    report('formats', 'The stored formats of this text could not be read, so it is plain.');
    return { text };
  }
}
