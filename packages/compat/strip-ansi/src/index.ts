import { stripAnsi as strip } from '@layout/terminal';

/** Removes escape sequences, as `strip-ansi` does. */
export default function stripAnsi(string: string): string {
  if (typeof string !== 'string') {
    throw new TypeError(`Expected a \`string\`, got \`${typeof string}\``);
  }
  return strip(string);
}
