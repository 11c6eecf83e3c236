/**
 * TypeDoc leaves code out of a heading's anchor, and GitHub does not. This plugin of markdown-it makes a
 * heading's code plain text between two tags, so that one link serves in both places.
 */
export function keepCodeInAnchors(parser) {
  parser.core.ruler.push('code_in_headings', ({ tokens, Token }) => {
    const token = (type, content) => Object.assign(new Token(type, '', 0), { content });
    const spell = ({ content }) => [
      token('html_inline', '<code>'),
      token('text', content),
      token('html_inline', '</code>'),
    ];
    for (const heading of tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open')) {
      heading.children = heading.children.flatMap((part) =>
        part.type === 'code_inline' ? spell(part) : part,
      );
    }
  });
}
