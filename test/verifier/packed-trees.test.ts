import { execFileSync } from 'node:child_process';
import { expect } from 'chai';
import fc from 'fast-check';
import type { Element } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { TreePacker } from '../../src/bundle/verifier/packed-trees.js';
import { VERIFIER_FOLDER } from '../../src/bundle/verifier/python-modules.js';

const UNPACK = `import json, sys
from rea_verifier.packed_trees import PackedTrees
packed = json.load(sys.stdin)
print(json.dumps(list(map(PackedTrees(packed).root, range(len(packed))))))`;

const tree = (depth: number): fc.Arbitrary<Element> =>
  fc.record({
    name: fc.constantFrom('a', 'b'),
    attributes: fc.constantFrom<Record<string, string>>({}, {}, { pieces: '1' }),
    children: depth ? fc.array(fc.oneof(fc.constant('text'), tree(depth - 1)), { maxLength: 4 }) : fc.constant([]),
  });

describe('packed trees', () => {
  it('unpack in Python as they were, each a patch of the one before', () => {
    const roots = fc.sample(tree(2), { numRuns: 500, seed: 1 });
    const packer = new TreePacker();
    let last: number | undefined;
    const positions = roots.map((root) => (last = packer.add(root, last)));
    const options = { cwd: VERIFIER_FOLDER, input: JSON.stringify(packer.packed), encoding: 'utf8' } as const;
    const unpacked = JSON.parse(execFileSync('python3', ['-B', '-c', UNPACK], options));
    expect(positions.map((position) => unpacked[position])).to.deep.equal(roots);
  });

  it('keep only what a later version changed', () => {
    const cells = Array.from({ length: 5000 }, (_, index) => element('cell', { address: `A${index}` }));
    const book = (members: Element[]) => element('book', {}, [element('sheet', {}, members)]);
    const packer = new TreePacker();
    const seed = packer.add(book(cells));
    expect(packer.add(book([...cells]), seed)).to.equal(seed);
    const edited = packer.add(book(cells.toSpliced(100, 0, element('cell'))), seed);
    expect(packer.packed[edited]!.data.length).to.be.below(300);
  });
});
