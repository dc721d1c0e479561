export * from './edited-values.js';
export * from './neighbours.js';
export * from './other-values.js';
export * from './patches.js';
export * from './sites.js';
