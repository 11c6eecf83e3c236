/** XML 1.0 cannot hold these, not even as references. */
const NOT_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeXml(text: string): string {
  return text.replace(NOT_XML, '\ufffd').replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/** By default to six digits, which drops the noise of binary fractions and nothing that can be seen. */
export function round(value: number, digits = 6): number {
  const steps = digits === 6 ? 1e6 : 10 ** digits;
  return Math.round(value * steps) / steps;
}
