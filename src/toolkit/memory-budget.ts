import { DEFAULT_LIMITS, UnreadableError, type Limits, type ReadRequest } from '../kernel/index.js';

const VALUES_PER_ELEMENT = 7;

/** A safeguard that rises with the limit `elements`, but never falls below its default. */
export function scaledByElements(factor: number, limits: Limits): number {
  return factor * Math.max(limits.elements, DEFAULT_LIMITS.elements);
}

/** Bounds the memory of one file's views together, however many entries or tables it has. */
export function memoryBudget(limits: Limits): ReadRequest['spend'] {
  const budget = Math.max(scaledByElements(VALUES_PER_ELEMENT, limits), limits.lines);
  let spent = 0;
  return (values) => {
    spent += values;
    if (spent > budget) {
      throw new UnreadableError('too_many', `the file holds more than the limit of ${budget} values in all`);
    }
  };
}
