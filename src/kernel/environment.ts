import type { Limits } from './limits.js';
import type { Registry } from './registry.js';

/** What every workflow takes as its first argument. */
export interface Environment {
  registry: Registry;
  limits: Limits;
  /** Says what long work is doing. */
  progress(message: string): void;
}

/** What every workflow returns: the command prints it as Evidence. */
export interface Outcome<Result> {
  result: Result;
  limitations: string[];
}
