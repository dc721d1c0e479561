import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { PROSE_RULES } from '../../../formats/shared/prose/rules.js';
import type { Element } from '../../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import { compareTrees } from '../../../src/toolkit/meaning/comparison/compare-trees.js';
import { decodeInBoth } from '../drawings.js';
import { zipOf } from '../make-files.js';

/** Saved by LibreOffice 7.4 and AbiWord 3.0, or written by the library in the file's name. */
export const FIXTURES = path.join(PACKAGE_ROOT, 'test/fixtures/prose');

export function fixture(name: string) {
  return fs.readFileSync(path.join(FIXTURES, name));
}

/** Each difference as `run bold`, `added paragraph` or `order`. */
export function differences(before: Element, after: Element) {
  return compareTrees(before, after, PROSE_RULES).map((difference) => {
    if (difference.kind === 'value') return `${difference.after.element.name} ${difference.field}`;
    return difference.kind === 'order' ? 'order' : `${difference.kind} ${difference.member.element.name}`;
  });
}

type File = string | Buffer;

/** Makes a test of each pair of files, which must differ in just the kinds of way listed. */
export function testPairs(pairs: Record<string, [before: File, after: File, ...expected: string[]]>) {
  let trees: Element[];
  before(async () => (trees = await decodeInBoth(Object.values(pairs).flatMap(([a, b]) => [a, b]))));
  Object.entries(pairs).forEach(([title, [, , ...expected]], index) => {
    it(title, () => {
      expect(trees[2 * index]!.name).to.be.oneOf(['document', 'presentation']);
      expect([...new Set(differences(trees[2 * index]!, trees[2 * index + 1]!))]).to.have.members(expected);
    });
  });
}

export function flatOdf(body: string, styles = '', kind = 'text') {
  const content = `<office:body><office:${kind}>${body}</office:${kind}></office:body>`;
  return `<?xml version="1.0"?><office:document><office:automatic-styles>${styles}</office:automatic-styles>${content}</office:document>`;
}

export function docx(body: string, parts: Record<string, string> = {}) {
  const relate = (targets: string[][]) =>
    `<Relationships>${targets.map(([kind, to]) => `<Relationship Id="${kind}" Type="x/${kind}" Target="${to}"/>`).join('')}</Relationships>`;
  const entries = {
    '_rels/.rels': relate([['officeDocument', 'document.xml']]),
    '_rels/document.xml.rels': relate(Object.keys(parts).map((kind) => [kind, `${kind}.xml`])),
    'document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    ...Object.fromEntries(Object.entries(parts).map(([kind, xml]) => [`${kind}.xml`, `<w:${kind}>${xml}</w:${kind}>`])),
  };
  return zipOf(Object.entries(entries).map(([name, data]) => ({ name, data })));
}
