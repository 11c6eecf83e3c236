/** What every layout package throws for a bad argument or bad input. */
export class LayoutError extends Error {
  /** Always `LayoutError`. */
  override name = 'LayoutError';
  /** Names the kind of fault, such as `INVALID_ARGUMENT`. Unlike the message, it is stable. */
  code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Room for 16 million characters, even if each takes two UTF-16 units. */
export const MAX_TEXT_LENGTH = 2 ** 25;

/** The error for a bad argument. */
export function invalid(message: string): LayoutError {
  return new LayoutError('INVALID_ARGUMENT', message);
}

/** The error for WebAssembly that could not be fetched, compiled or run. */
export function wasmFailed(name: string, cause: unknown): LayoutError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new LayoutError('WASM_FAILED', `the WebAssembly of ${name} failed: ${reason}`, { cause });
}

function unexpected(name: string, expected: string, value: unknown): LayoutError {
  const shown =
    typeof value === 'string'
      ? JSON.stringify(value.slice(0, 40))
      : Object(value) === value
        ? typeof value
        : String(value);
  return invalid(`${name} must be ${expected}, got ${shown}`);
}

/** Throws unless `text` is a string of at most 2²⁵ UTF-16 units. */
export function checkText(text: unknown, name = 'text'): asserts text is string {
  if (typeof text !== 'string') throw unexpected(name, 'a string', text);
  if (text.length > MAX_TEXT_LENGTH) {
    throw new LayoutError(
      'TEXT_TOO_LONG',
      `${name} has ${text.length} UTF-16 units; the limit is ${MAX_TEXT_LENGTH}`,
    );
  }
}

/** Throws unless `options` is an object. */
export function checkOptions(options: unknown, name = 'options'): void {
  if (typeof options !== 'object' || options === null) throw unexpected(name, 'an object', options);
}

/** Throws if `measurer` is what `loadFont` returns, and not the font that this resolves to. */
export function checkAwaited(measurer: unknown, name: string): void {
  if (typeof (measurer as PromiseLike<unknown> | undefined)?.then === 'function') {
    throw invalid(`${name} is a promise: await it first, as in await loadFont(…)`);
  }
}

/** Throws unless `width` is a number of at least `least`. `Infinity` is one; `NaN` is not. */
export function checkWidth(width: unknown, name = 'width', least = 0): asserts width is number {
  if (typeof width !== 'number' || !(width >= least)) {
    throw unexpected(name, `a number of at least ${least}`, width);
  }
}

/** Returns a width that a measurer gave, or throws unless it is finite and at least `least`. */
export function checkMeasurement(width: unknown, least = 0): number {
  if (typeof width === 'number' && width >= least && width < Infinity) return width;
  throw new LayoutError(
    'INVALID_MEASUREMENT',
    `layout needs a finite width: a measurer must return a finite number of at least 0, got ${String(width)}`,
  );
}

/** Returns `value` if it is one of `choices`, the first choice if it is undefined, or throws. */
export function checkChoice<const T>(value: unknown, name: string, choices: readonly T[]): T {
  if (value === undefined) return choices[0];
  if (!choices.includes(value as T)) throw unexpected(name, `one of ${choices.join(', ')}`, value);
  return value as T;
}
