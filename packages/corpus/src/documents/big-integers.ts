// JSON with integers of any size. `JSON.parse` rounds those past 2⁵³, and `JSON.stringify` refuses a
// `bigint`. Each passes through them in disguise, as a string with a prefix that no other has.
import { randomUUID } from 'node:crypto';
import { stringEnd } from './json-tokens.js';

/** 2⁵³ has 16 digits. This may match inside a string too, which only costs a closer look. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

let secret: string | undefined;
const prefix = (): string => (secret ??= randomUUID());

/** `JSON.parse`, but an integer that a number cannot hold for certain is a `bigint`. */
export function parseExactly(json: string): unknown {
  const value: unknown = JSON.parse(json);
  if (!LONG_NUMBER.test(json)) return value;
  const quoteOrNumber = /"|-?\d[\d.eE+-]*/g;
  let disguised = '';
  let copied = 0;
  for (let match; (match = quoteOrNumber.exec(json));) {
    const [token] = match;
    if (token === '"') {
      quoteOrNumber.lastIndex = stringEnd(json, match.index);
    } else if (/^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token))) {
      disguised += `${json.slice(copied, match.index)}"${prefix()}${token}"`;
      copied = quoteOrNumber.lastIndex;
    }
  }
  return copied === 0 ? value : parseDisguised(disguised + json.slice(copied));
}

/** `JSON.stringify`, but a `bigint` is written as its digits. */
export function stringifyExactly(value: unknown): string {
  const json = stringifyDisguised(value);
  return json.includes(prefix())
    ? json.replace(new RegExp(`"${prefix()}(-?\\d+)"`, 'g'), '$1')
    : json;
}

/** JSON from which `parseDisguised` gives each number as a number, and each `bigint` as a `bigint`. */
export function stringifyDisguised(value: unknown): string {
  return JSON.stringify(value, (_, each: unknown) =>
    typeof each === 'bigint' ? `${prefix()}${each}` : each,
  );
}

export function parseDisguised(json: string): unknown {
  return JSON.parse(json, (_, each: unknown) =>
    typeof each === 'string' && each.startsWith(prefix())
      ? BigInt(each.slice(prefix().length))
      : each,
  );
}
