export type { Role } from './places.js';
export * from './resolve.js';
export * from './selectors.js';
export * from './syntax.js';
