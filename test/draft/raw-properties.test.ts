import { expect } from 'chai';
import fc from 'fast-check';
import { compareFile } from '../../src/draft/raw/compare-files.js';
import { valueChanges } from '../../src/draft/raw/sift-changes.js';
import type { Element, Json, Reading } from '../../src/kernel/index.js';
import { jsonEqual } from '../../src/toolkit/tree/json-values.js';
import { resolvePointer } from '../../src/toolkit/tree/pointers/index.js';
import { environment } from '../helpers/workbench.js';

const value = fc.constantFrom('1', '2', '3', 'a/b', 'x]', 'y][z', '1.5', '');
const attributes = fc.dictionary(fc.constantFrom('id', 'name', 'Row', 'x', 'ItemID'), value, {
  maxKeys: 3,
  noNullPrototype: true,
});
const elementAt = (depth: number): fc.Arbitrary<Element> => {
  const text = fc.array(fc.constantFrom('A', 'B'), { maxLength: 1 });
  const children = depth === 0 ? text : fc.oneof(text, fc.array(elementAt(depth - 1), { maxLength: 4 }));
  return fc.record({ name: fc.constantFrom('a', 'b'), attributes, children }, { noNullPrototype: true });
};
const members = fc.oneof(
  elementAt(2).map((member) => [member]),
  fc.constant([]),
);
/** Two lists that share some of their members, each in its own order. */
const lists = fc.array(members, { minLength: 6, maxLength: 6 }).chain((pool) => {
  const some = fc.shuffledSubarray(pool.flat());
  return fc.tuple(some, some);
});

function expectTrueChanges(before: Reading, after: Reading) {
  const changes = valueChanges(compareFile(environment.registry, 'file', before, after)?.difference);
  expect(changes.length === 0).to.equal(jsonEqual(before.view, after.view));
  const read = (reading: Reading, pointer: string) => {
    const found = resolvePointer(reading, pointer);
    return found.status === 'found' ? found.value : found.status;
  };
  for (const change of changes.filter(({ step }) => !step.byPosition)) {
    const isText = change.target === 'text';
    if (!isText || change.after) expect(read(after, change.pointer)).to.deep.equal(change.after ?? 'absent');
    if (!isText || change.before) expect(read(before, change.pointer)).to.deep.equal(change.before ?? 'absent');
  }
}

describe('the raw diff of generated documents', () => {
  const tree = (children: Element[]): Reading => ({
    format: 'xml',
    shape: 'tree',
    view: { root: { name: 'doc', attributes: {}, children }, truncated: false },
  });
  const json = (view: Json): Reading => ({ format: 'json', shape: 'value', view });
  const asJson = ({ attributes, children }: Element): Json => ({
    ...attributes,
    list: children.map((child) => (typeof child === 'string' ? child : asJson(child))),
  });

  it('misses no change in a tree, and each pointer without a position reads its value at both ends', () => {
    fc.assert(
      fc.property(lists, ([before, after]) => expectTrueChanges(tree(before), tree(after))),
      { seed: 7, numRuns: 1000 },
    );
  });

  it('does the same in JSON', () => {
    fc.assert(
      fc.property(lists, ([before, after]) => expectTrueChanges(json(before.map(asJson)), json(after.map(asJson)))),
      { seed: 7, numRuns: 1000 },
    );
  });
});
