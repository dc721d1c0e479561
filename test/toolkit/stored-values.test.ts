import { expect } from 'chai';
import { valuesInQuestion } from '../../src/toolkit/meaning/stored/stored-values.js';
import { rootOf } from '../helpers/drafts.js';

describe('the stored values in question', () => {
  const large = async (text: string, odd = 'plain') => {
    const rows = Array.from(
      { length: 5000 },
      (_, n) => `<row r="${n}"><c look="${n === 9 ? odd : 'plain'}">${text} in row ${n}</c></row>`,
    );
    return [{ entry: undefined, root: await rootOf(`<sheet>${rows.join('')}</sheet>`) }];
  };

  it('are none where only the texts of a large document differ', async () => {
    expect(valuesInQuestion(await large('some old words'), await large('some new words'))).to.deep.equal([]);
  });

  it('hold the one attribute that changed among them', async () => {
    const found = valuesInQuestion(await large('some old words'), await large('some new words', 'loud'));
    expect(found.map(({ value }) => value)).to.deep.equal(['plain', 'loud']);
  });
});
