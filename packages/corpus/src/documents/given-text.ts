import { clean, collapseWhitespace, type Normalized } from '@layout/normalize';
import { stepsOf, type Treatment } from '../format.js';
import { mapToAnalysis, toAnalysisText } from './line-ends.js';
import { SpanMover } from './span-mover.js';

/** A document's text as it was given. It is cleaned only when that is needed, and then once. */
export class GivenText {
  readonly analysisText: string;
  #cleaned: Normalized | undefined;
  #mover: SpanMover | undefined;

  constructor(
    readonly given: string,
    private treatment: Treatment,
  ) {
    this.analysisText = toAnalysisText(given);
  }

  get canonicalText(): string {
    // The rule is quicker when it need not keep a map.
    const needsMap = this.#cleaned ?? this.treatment.steps;
    return needsMap ? this.#clean().text : collapseWhitespace(this.analysisText);
  }

  /** Moves spans from the given text to the canonical text. */
  get mover(): SpanMover {
    if (this.#mover) return this.#mover;
    const toAnalysis = mapToAnalysis(this.given, this.analysisText);
    const { text, toCanonical } = this.#clean();
    return (this.#mover = new SpanMover(this.given, text, this.treatment.offsets, (span) =>
      toCanonical(toAnalysis(span)),
    ));
  }

  #clean(): Normalized {
    return (this.#cleaned ??= clean(this.analysisText, stepsOf(this.treatment)));
  }
}
