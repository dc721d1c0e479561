import { expect } from 'chai';
import { createEnvironment } from '../../../src/composition-root.js';
import type { Drafter } from '../../../src/kernel/index.js';
import { describeCapture } from '../../../src/workflows/describe.js';
import { exportBundle } from '../../../src/workflows/export.js';
import { BEFORE_MILK, imported, newPath, refusalOf, WITH_MILK } from '../../helpers/workbench.js';

const undecidable: Drafter = {
  name: 'undecidable',
  draftPiece: ({ differences }, { file }) => ({
    differences,
    checks: [{ id: 'lost', kind: 'matches_demonstration', file, pointer: '/root/children/99' }],
  }),
};

describe('a draft that is undecided on the seed', () => {
  it('keeps its checks and guards, and its export is refused', async () => {
    const environment = await createEnvironment({ plugins: [{ contracts: 1, drafter: [undecidable] }] });
    const options = { capture: await imported(BEFORE_MILK, WITH_MILK), prompt: 'Add buy milk.' };
    const { view, task, guards } = (await describeCapture(environment, options)).result;
    expect([view, task.checks.map(({ id }) => id)]).to.deep.equal(['content', ['lost']]);
    expect(guards).not.to.deep.equal([]);
    const refusal = await refusalOf(() =>
      exportBundle(environment, { ...options, bundle: newPath(), taskName: 'milk' }),
    );
    expect(refusal.message).to.include('names no one element');
  });
});
