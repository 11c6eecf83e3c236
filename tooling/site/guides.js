// Ties the manual to the API reference. Search finds a guide's sections first, and a function links to the guides
// that use it.
import { readFileSync } from 'node:fs';
import { CommentTag, DocumentReflection, ReflectionKind } from 'typedoc';

/** How much more than a name in the API a section of a guide counts in search. */
const SECTION_BOOST = 12;

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

/** `guides` has each guide's file, by its page. */
export function indexSections(guides, { searchResults }, router) {
  for (const result of searchResults)
    if (result.isDocument() && !guides.has(result)) result.relevanceBoost = 0.1;
  for (const [page, file] of guides) {
    for (const text of readFileSync(file, 'utf8')
      .split(/^(?=#{2,3} )/m)
      .slice(1)) {
      const heading = /^#+ (.*)/.exec(text)[1].replaceAll('`', '');
      const section = new DocumentReflection(heading, page, [{ kind: 'text', text }], {});
      section.relevanceBoost = SECTION_BOOST;
      router.fullUrls.set(section, `${router.getFullUrl(page)}#${anchorOf(heading)}`);
      searchResults.push(section);
    }
  }
}

export function linkToGuides(guides, project) {
  const texts = [...guides].map(([page, file]) => [page, readFileSync(file, 'utf8')]);
  for (const { name, signatures } of project.getReflectionsByKind(ReflectionKind.Function)) {
    const use = new RegExp(`(?<![\\w.-])${name}\\(|\`${name}\``);
    const links = texts
      .filter(([, text]) => use.test(text))
      .flatMap(([page]) => [
        { kind: 'text', text: ', ' },
        { kind: 'inline-tag', tag: '@link', text: page.name, target: page },
      ]);
    if (links.length > 0)
      signatures[0].comment?.blockTags.push(new CommentTag('@see', links.slice(1)));
  }
}
