import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { ruleSchemas } from '../../src/extend/profiles/rule-schemas.js';
import { HomeDocuments } from '../../src/grade/documents/home-documents.js';
import type { Content, ContentRule } from '../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { applyRules } from '../../src/toolkit/meaning/rules/apply-rules.js';
import { environment } from '../helpers/workbench.js';
import { memoryHome } from '../../src/grade/documents/memory-home.js';

const page = fs.readFileSync(path.join(PACKAGE_ROOT, 'docs/rule-examples.md'), 'utf8');
const rows = [...page.matchAll(/^\| `(\{.*\})` +\| (.*?) +\| (.*?) +\|$/gm)].map(([, rule, before, after]) => ({
  rule: JSON.parse(rule!) as ContentRule,
  before: before!,
  after: after!,
}));

async function treeOf(cell: string) {
  const documents = new HomeDocuments(environment, memoryHome({ 'a.xml': `<a>${cell.slice(1, -1)}</a>` }));
  return ((await documents.content('a.xml')) as Content).view.root;
}

describe('docs/rule-examples.md', () => {
  it('has a valid example of every rule', () => {
    const schemas = ruleSchemas();
    for (const { rule } of rows) schemas.get(rule.rule)!.parse(rule);
    expect([...new Set(rows.map(({ rule }) => rule.rule))]).to.have.members([...schemas.keys()]);
  });

  for (const { rule, before, after } of rows.filter((row) => row.before.startsWith('`<')))
    it(`shows what ${rule.rule} does`, async () =>
      expect(applyRules(await treeOf(before), [rule])).to.deep.equal(await treeOf(after)));
});
