import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import type { ContentDecoder, Element } from '../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { compareTrees } from '../../src/toolkit/meaning/comparison/compare-trees.js';
import { expectSoundContent, runVectors } from '../conformance/run-vectors.js';

export const DRAWINGS = path.join(PACKAGE_ROOT, 'test/fixtures/drawings');

export function drawing(name: string) {
  return fs.readFileSync(path.join(DRAWINGS, name), 'utf8');
}

/** Each file's content view or failure. */
export async function decodeInBoth(files: (string | Buffer)[], limits = {}) {
  const vectors = files.map((file) => ({ name: 'drawing', files: { file }, contents: { file: null }, limits }));
  return (await runVectors(vectors)).map(({ typescript }, index) => {
    const input = String(files[index]).slice(0, 3000);
    expectSoundContent(typescript.contents.file, input);
    return typescript.contents.file as Element & { error?: string };
  });
}

/** Each difference as `rect fill`, `added text` or `order`. */
export function differences(decoder: ContentDecoder, before: Element, after: Element) {
  return compareTrees(before, after, decoder.rules).map((difference) => {
    if (difference.kind === 'value') return `${difference.after.element.name} ${difference.field}`;
    return difference.kind === 'order' ? 'order' : `${difference.kind} ${difference.member.element.name}`;
  });
}

export type Pairs = Record<string, [before: string, after: string, ...expected: string[]]>;

/** Makes a test of each pair of files, which must differ in just the ways listed. */
export function testPairs(decoder: ContentDecoder, whole: (part: string) => string, pairs: Pairs) {
  let trees: Element[];
  before(async () => (trees = await decodeInBoth(Object.values(pairs).flatMap(([a, b]) => [whole(a), whole(b)]))));
  Object.entries(pairs).forEach(([title, [, , ...expected]], index) => {
    it(title, () => {
      expect(trees[2 * index]!.name).to.equal('drawing');
      expect(differences(decoder, trees[2 * index]!, trees[2 * index + 1]!)).to.have.members(expected);
    });
  });
}

/** Copies of a text in which a few of the pattern's matches are replaced. The same seed gives the same ones. */
export function garbled(text: string, pattern: RegExp, parts: string[], seed: number, count: number) {
  const places = text.match(pattern)!.length;
  const edit = fc.tuple(fc.noBias(fc.nat(places - 1)), fc.constantFrom(...parts));
  return fc.sample(fc.array(edit, { minLength: 1, maxLength: 8 }), { seed, numRuns: count }).map((edits) => {
    const replacements = new Map(edits);
    let place = 0;
    return text.replace(pattern, (match) => replacements.get(place++) ?? match);
  });
}
