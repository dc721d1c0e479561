import { expect } from 'chai';
import { staleResultsMutator } from '../../../plugins/mutators/stale-results-mutator.js';
import { readSpecimen } from '../../../src/audit/specimens.js';
import { HomeDocuments } from '../../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../../src/grade/documents/memory-home.js';
import { zipOf } from '../../formats/make-files.js';
import { environment } from '../../helpers/workbench.js';

const workbook = (price: number, total: number) =>
  zipOf([
    { name: 'xl/workbook.xml', data: '<workbook><calcPr/></workbook>' },
    { name: 'xl/sheet.xml', data: `<row><c r="A1"><v>${price}</v></c><c r="B1"><f>A1*2</f><v>${total}</v></c></row>` },
  ]);

async function valuesSet(before: Buffer, after: Buffer) {
  const [seed, demonstration] = [before, after].map((file) => new HomeDocuments(environment, memoryHome({ file })));
  const source = { registry: environment.registry, seed: seed!, demonstration: demonstration!, prompt: '', checks: [] };
  const mutants = [...staleResultsMutator.mutate(await readSpecimen(source, 'file'))];
  return mutants.map(({ patches }) => patches.map((patch) => 'value' in patch && patch.value));
}

describe('plugins/mutators/stale-results-mutator', () => {
  it('switches calculation off, and puts back the results but not the input', async () =>
    expect(await valuesSet(workbook(3, 6), workbook(4, 8))).to.deep.equal([['manual', '6']]));

  it('leaves an edit that changed no result', async () =>
    expect(await valuesSet(workbook(3, 6), workbook(4, 6))).to.deep.equal([]));
});
