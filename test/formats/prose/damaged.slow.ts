import fs from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import type { Element, TreeNode, TreeView } from '../../../src/kernel/index.js';
import { readSample } from '../both-readers.js';
import { decodeInBoth } from '../drawings.js';
import { zipOf } from '../make-files.js';
import { fixture, FIXTURES } from './documents.js';

const COPIES = 6;
const ODD_VALUES = ['', '0', '-1', '3', 'true', 'none', 'constructor', '1e308cm', '-2.5in', '150%', '#ABCDEF', '😀'];

const escaped = (text: string) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Writes a tree out, losing or doubling some elements, and losing or garbling some attributes. */
function damaged(node: TreeNode, roll: () => number, depth = 0): string {
  if (typeof node === 'string') return escaped(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) => {
    const number = node.name === 'Relationship' ? Infinity : roll();
    return number < 8 ? '' : ` ${name}="${escaped(ODD_VALUES[number - 8] ?? value)}"`;
  });
  const inside = node.children.map((child) => damaged(child, roll, depth + 1)).join('');
  const copies = depth < 3 ? 1 : ([0, 0, 0, 2, 2][roll()] ?? 1);
  return `<${node.name}${attributes.join('')}>${inside}</${node.name}>`.repeat(copies);
}

describe('damaged text documents and slides', () => {
  for (const name of fs.readdirSync(FIXTURES)) {
    it(`gives damaged copies of ${name} the same view in both evaluators`, async () => {
      const reading = await readSample({ name, bytes: fixture(name) });
      const rolls = fc.sample(fc.noBias(fc.nat(250)), { seed: 5, numRuns: 20011 });
      let next = 0;
      const write = (root: Element) => `<?xml version="1.0"?>${damaged(root, () => rolls[next++ % rolls.length]!)}`;
      const copy = () => {
        if (reading.shape !== 'entries') return write((reading as { view: TreeView }).view.root);
        const members = reading.view.entries.map((entry) => ({
          name: entry.name,
          data: entry.shape === 'tree' ? write((entry.view as TreeView).root) : (entry.sha256 ?? ''),
        }));
        return zipOf(members);
      };
      const trees = await decodeInBoth(Array.from({ length: COPIES }, copy));
      expect(trees.filter(({ name }) => name === 'document' || name === 'presentation')).not.to.have.length(0);
    });
  }
});
