export { loadHyphenator } from './hyphenator.js';
export type { HyphenateOptions } from './hyphenator.js';
export { hyphenationLanguages } from './languages.js';
