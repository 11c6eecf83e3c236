import { invalid } from '@layout/core';

/** The part of a 2D context that measuring needs. Browsers, workers and Node canvases have it. */
export interface CanvasContext {
  /** The current font, as CSS writes it. */
  font: string;
  /** The line that heights count from. */
  textBaseline?: string;
  /** Measures a text in the current font. */
  measureText(text: string): {
    width: number;
    fontBoundingBoxAscent?: number;
    fontBoundingBoxDescent?: number;
    actualBoundingBoxAscent?: number;
    actualBoundingBoxDescent?: number;
    actualBoundingBoxLeft?: number;
    actualBoundingBoxRight?: number;
  };
}

/** What a width depends on. Setting `font` resets the two after it, so it comes first. */
// prettier-ignore
const SETTINGS = [
  'font', 'fontStretch', 'fontVariantCaps', 'fontKerning', 'letterSpacing', 'wordSpacing',
  'textRendering', 'lang', 'textBaseline',
] as const;

const RESET_BY_FONT: readonly string[] = SETTINGS.slice(1, 3);

export type TextState = Partial<Record<(typeof SETTINGS)[number], string>>;

export function readState(context: TextState): TextState {
  const state: TextState = {};
  for (const name of SETTINGS) state[name] = context[name];
  return state;
}

export function applyState(context: TextState, state: TextState): void {
  for (const name of SETTINGS) {
    const value = state[name];
    if (value !== undefined && context[name] !== value) context[name] = value;
  }
}

/** Gives a context some settings, and returns those that it had. Each read may be a native call. */
export function enterState(context: TextState, state: TextState): TextState {
  const before = readState(context);
  const changed: TextState = {};
  for (const name of SETTINGS) {
    const isReset = changed.font !== undefined && RESET_BY_FONT.includes(name);
    const value = state[name] ?? before[name];
    if (value === before[name] && !isReset) continue;
    changed[name] = before[name];
    if (value !== undefined && (!isReset || context[name] !== value)) context[name] = value;
  }
  return changed;
}

/** Does `work` with some settings, and then leaves the context as it was. */
export function inState<Result>(context: TextState, state: TextState, work: () => Result): Result {
  const before = readState(context);
  try {
    applyState(context, state);
    return work();
  } finally {
    applyState(context, before);
  }
}

/** The context's present settings, with another font. A canvas ignores a font that does not parse. */
export function stateWithFont(context: CanvasContext, font: string): TextState {
  const refusal = `font must be a CSS font, such as "16px serif", got ${JSON.stringify(font)}`;
  return inState(context, { font: '0.123px unlikely' }, () => {
    const unchanged = context.font;
    try {
      context.font = font;
    } catch {
      throw invalid(refusal);
    }
    if (typeof font !== 'string' || context.font === unchanged) throw invalid(refusal);
    return { ...readState(context), font };
  });
}
