export * from './attribute-ranks.js';
export * from './best-selector.js';
export * from './names.js';
export * from './sibling-index.js';
export * from './view-state-words.js';
