import { invalid } from '@layout/core';
import type { StyledSpan } from '@layout/paragraph';

/** The standard structure types (ISO 32000-1, 14.8.4), and the tag of what is no content. */
const TAGS = /* @__PURE__ */ new Set(
  /* @__PURE__ */ `Document Part Art Sect Div BlockQuote Caption TOC TOCI Index NonStruct Private P H H1 H2 H3 H4 H5 H6
  L LI Lbl LBody Table TR TH TD THead TBody TFoot Span Quote Note Reference BibEntry Code Link Annot
  Ruby RB RT RP Warichu WT WP Figure Formula Form Artifact`.split(/\s+/),
);

/** A screen reader would not know what to do with any other tag. */
export function checkTags(spans: readonly StyledSpan[] = []): void {
  spans.forEach(({ paragraph }, index) => {
    if (paragraph?.tag === undefined || TAGS.has(paragraph.tag)) return;
    const given = JSON.stringify(paragraph.tag);
    throw invalid(
      `spans[${index}].paragraph.tag must be a structure type of PDF, such as P or H1, got ${given}`,
    );
  });
}
