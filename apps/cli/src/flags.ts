import { InvalidArgumentError, Option } from 'commander';

/** `--encoding`, which every command takes and hands to the reader. */
export function encodingOption(): Option {
  return new Option(
    '--encoding <label>',
    'encoding of input that has no byte-order mark, such as windows-1252 (default: utf-8)',
  );
}

/** `-w`, in cells. It is undefined when not given: see `terminalWidth`. */
export function widthOption(fallback = "the terminal's, else 80"): Option {
  return new Option('-w, --width <n>', `line width in cells (default: ${fallback})`).argParser(
    parseCount,
  );
}

/** Parses a flag's value as a whole number of at least 1. */
export function parseCount(value: string): number {
  const count = /^\d+$/.test(value) ? Number(value) : 0;
  if (count < 1) throw new InvalidArgumentError('It must be a whole number of at least 1.');
  return count;
}

/** Parses a flag's value as a finite number above 0, such as a length in pixels. */
export function parsePositive(value: string): number {
  const number = /^[\d.]+$/.test(value) ? Number(value) : 0;
  if (number > 0 && number < Infinity) return number;
  throw new InvalidArgumentError('It must be a number above 0.');
}

/** The width of the terminal that shows our output, or 80 if it goes elsewhere. */
export function terminalWidth(): number {
  return process.stdout.columns || 80;
}

/** Gathers the values of a flag that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
