import path from 'node:path';
import { expect } from 'chai';
import { testProfile } from '../../../src/workflows/profile-test.js';
import { FIXTURES } from '../../formats/spreadsheet/workbooks.js';
import { environment } from '../../helpers/workbench.js';

describe('plugins/drafters/workbook-drafter', () => {
  it('accepts each right state and rejects each wrong one of loosely worded tasks', async function () {
    this.timeout(600_000);
    const { result } = await testProfile(environment, { profile: path.join(FIXTURES, 'cases') });
    expect(result.cases).to.have.length(44);
    expect(result.passed, JSON.stringify(result.cases)).to.equal(true);
  });
});
