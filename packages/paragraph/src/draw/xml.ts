/** XML 1.0 cannot hold these, not even as references. */
const NOT_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu;
const MAY_NEED_ESCAPING = /[\0-\x1f&<>"\ud800-\uffff]/;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeXml(text: string): string {
  if (!MAY_NEED_ESCAPING.test(text)) return text;
  return text.replace(NOT_XML, '\ufffd').replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

const POWERS_OF_TEN = [1, 10, 100, 1e3, 1e4, 1e5, 1e6];

/** By default to six digits, which drops the noise of binary fractions and nothing that can be seen. */
export function round(value: number, digits = 6): number {
  const steps = POWERS_OF_TEN[digits];
  return Math.round(value * steps) / steps;
}

/** FNV-1a, for IDs that follow from what they name. */
export class Hash {
  #value = 0x811c9dc5;

  add(value: number): void {
    this.#value = Math.imul(this.#value ^ value, 0x1000193);
  }

  addText(text: string): this {
    for (let unit = 0; unit < text.length; unit++) this.add(text.charCodeAt(unit));
    return this;
  }

  toString(): string {
    return (this.#value >>> 0).toString(36);
  }
}
