import { expect } from 'chai';
import type { ContentRule, Element } from '../../../src/kernel/index.js';
import { Meaning } from '../../../src/toolkit/meaning/comparison/meaning.js';
import { newObstacles } from '../../../src/toolkit/meaning/visibility/new-obstacles.js';
import { decodeInBoth } from '../../formats/drawings.js';

type File = string | Buffer;

/** Makes a test of each attempt, which must be harder to see than the demonstration by just the causes listed. */
export function testCauses(
  rules: readonly ContentRule[],
  demonstration: File,
  attempts: Record<string, [attempt: File, ...causes: string[]]>,
) {
  let trees: Element[];
  before(async () => (trees = await decodeInBoth([demonstration, ...Object.values(attempts).map(([file]) => file)])));
  Object.entries(attempts).forEach(([title, [, ...causes]], index) => {
    it(title, () => {
      const found = newObstacles(trees[index + 1]!, undefined, trees[0]!, new Meaning(rules));
      expect([...new Set(found.map(({ cause }) => cause))]).to.have.members(causes);
    });
  });
}
