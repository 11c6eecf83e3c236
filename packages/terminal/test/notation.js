/** Lets a test write `<31>` for a style and `{url}` for a hyperlink. */
export const ansi = (text) =>
  text.replace(/<([\d:;]*)>/g, '\x1b[$1m').replace(/\{(.*?)\}/g, '\x1b]8;;$1\x07');
