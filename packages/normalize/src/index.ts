export { collapseWhitespace } from './collapse.js';
