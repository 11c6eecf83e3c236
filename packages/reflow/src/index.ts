export type { ReflowOptions } from './options.js';
export { reflow } from './reflow.js';
