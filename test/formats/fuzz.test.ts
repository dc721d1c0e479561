import { expect } from 'chai';
import { readInBoth } from './both-readers.js';
import { mutants } from './mutants.js';

describe('readers on randomly edited files', () => {
  it('give the same view or failure in both languages', async () => {
    const { results, differences } = await readInBoth(mutants(1, 3000));
    expect(differences.slice(0, 3)).to.deep.equal([]);
    const outcomes = new Set(results.map((result) => (result.shape ? result.format : result.error.code)));
    expect([...outcomes]).to.include.members(['xml', 'json', 'keyfile', 'text', 'zip', 'malformed', 'too_deep']);
  });
});
