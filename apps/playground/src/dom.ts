import type { Rect } from '@layout/paragraph';

/** The element of the page with this id. */
export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** Makes an SVG element. */
export function svg(
  name: string,
  attributes: object = {},
  children: (Node | string)[] = [],
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  for (const child of children) element.append(child);
  return element;
}

/** A rectangle that the style sheet colours by its class. */
export function mark(className: string, rect: Rect): SVGElement {
  return svg('rect', { class: className, ...rect });
}
