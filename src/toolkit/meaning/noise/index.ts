export * from './classify.js';
export * from './stamped-dates.js';
export * from './values.js';
