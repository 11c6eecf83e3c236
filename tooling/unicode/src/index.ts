// For the property tests that check each compiled table against its rules.
export { graphemeRules, loadGraphemeClassifier } from './rules/grapheme.js';
export { loadLineProperties, tailor } from './rules/line-classes.js';
export { lineRules } from './rules/line.js';
export { interpret } from './segmentation/interpret.js';
export { classifyCodePoints } from './classify.js';
