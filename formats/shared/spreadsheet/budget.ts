import { UnreadableError, type Limits } from '../../../src/kernel/index.js';

const STEPS_PER_ELEMENT = 5;

/** Bounds the work that a few bytes can ask for: repeat counts, shared formulas, ranges laid over each other. */
export class Budget {
  left: number;

  constructor(private readonly limits: Limits) {
    this.left = limits.elements * STEPS_PER_ELEMENT;
  }

  steps(count: number): void {
    this.left -= count;
    if (this.left >= 0) return;
    const cause = `its repeats and ranges expand to more than the limit elements (${this.limits.elements})`;
    throw new UnreadableError('too_many', cause);
  }

  /** Elements that the file doesn't spell out, each holding this many characters. */
  copies(count: number, characters = 0): void {
    this.steps(count * (STEPS_PER_ELEMENT + (characters >> 4)));
  }
}

/** A length that both evaluators agree on. */
export function byteLength(text: string): number {
  return Buffer.byteLength(text);
}
