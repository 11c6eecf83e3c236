/** The caller's options with some more. It keeps what they inherit, and is quicker than a spread. */
export function withOptions<Given extends object, More extends object>(
  given: Given,
  more: More,
): Given & More {
  return Object.assign(Object.create(Object.getPrototypeOf(given)), given, more);
}
