import { expect } from 'chai';
import fc from 'fast-check';
import { csvDecoder } from '../../../formats/csv/decoder.js';
import type { Element } from '../../../src/kernel/index.js';
import { childElements, wholeText } from '../../../src/toolkit/tree/elements.js';
import { singleBytes, utf16 } from '../make-files.js';
import { decodeInBoth, differences } from '../spreadsheet/workbooks.js';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 300);

const rowsOf = (table: Element) =>
  childElements(table).map((row) => childElements(row).map((cell) => `${cell.attributes.column}:${wholeText(cell)}`));

describe('the CSV decoder', () => {
  it('reads the same cells whatever the separator, quoting, line ends and encoding', async () => {
    const plain = 'name,price,note\ncafé,"1,5",\n';
    const files = [
      plain,
      'name;price;note\r\ncafé;1,5',
      '"name"\t"price"\t"note"\r"café"\t"1,5"\t""\r\r',
      'sep=|\nname|price|note\ncafé|1,5|',
      `\ufeff${plain}`,
      utf16(plain),
      singleBytes(plain),
    ];
    for (const table of await decodeInBoth(files, 'list.csv')) {
      expect(rowsOf(table)).to.deep.equal([
        ['A:name', 'B:price', 'C:note'],
        ['A:café', 'B:1,5'],
      ]);
    }
  });

  it('reads quotes, line breaks and gaps as a spreadsheet does', async () => {
    const [table] = await decodeInBoth(['"a ""b""\r\nc",5" nail\n\n,"open'], 'list.csv');
    expect(rowsOf(table!)).to.deep.equal([['A:a "b"\nc', 'B:5" nail'], [], ['B:open']]);
  });

  it('splits a .tsv file at its tabs, however many commas it has', async () => {
    const [table] = await decodeInBoth(['a,b\tc\nd,e\nf,g'], 'list.tsv');
    expect(rowsOf(table!)[0]).to.deep.equal(['A:a,b', 'B:c']);
  });

  it('shows an inserted row as one member, and a changed cell as one value', async () => {
    const files = ['a,1,x\nb,2,y\nc,3,z', 'a,1,x\nn,9,w\nb,2,y\nc,3,z', 'a,1,x\nb,7,y\nc,3,z'];
    const [seed, inserted, changed] = await decodeInBoth(files, 'list.csv');
    expect(differences(seed!, inserted!, csvDecoder.rules).join()).to.match(/^[^,]* was added$/);
    expect(differences(seed!, changed!, csvDecoder.rules).join()).to.match(/^[^,]*column B was 2, is 7$/);
  });

  it('stops at the limit', async () => {
    expect(await decodeInBoth([','.repeat(100)], 'list.csv', { elements: 50 })).to.deep.equal([{ error: 'too_many' }]);
  });

  it('agrees with its twin on any text', async () => {
    const part = fc.constantFrom(...'",;\t|\r\n a1é', '""', '😀', '\u2028', 'sep=;\n');
    const texts = fc.sample(fc.array(part, { minLength: 1, maxLength: 30, size: 'max' }), {
      seed: SEED,
      numRuns: RUNS,
    });
    const tables = await decodeInBoth(
      texts.map((parts) => parts.join('')),
      'list.csv',
    );
    expect(tables.map(({ name }) => name)).to.deep.equal(texts.map(() => 'table'));
  });
});
