import type { Pointer, Step } from '../../../../src/kernel/index.js';
import { element } from '../../../../src/toolkit/tree/elements.js';
import { extendPointer } from '../../../../src/toolkit/tree/pointers/index.js';

export function topStep(pointer: Pointer): Step {
  return { pointer, namedBy: [], byPosition: false };
}

/** A key of an object, as an empty element whose tag the noise classifiers can read. */
export function keyStep(parent: Step, key: string): Step {
  return {
    parent,
    get pointer() {
      return extendPointer(parent.pointer, key);
    },
    after: element(key),
    namedBy: [],
    byPosition: parent.byPosition,
  };
}

/** The keys at the end, then those that only the seed has. */
export function keysOf(before: object | undefined, after: object | undefined): Set<string> {
  return new Set(Object.keys(after ?? {}).concat(Object.keys(before ?? {})));
}
