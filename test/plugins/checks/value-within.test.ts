import { expect } from 'chai';
import { exported, gradedByBoth, homeWith, imported, refusalOf } from '../../helpers/workbench.js';

const FILE = 'Documents/app.ini';
const settings = (timeout: string, colour = '#2a6099') => ({
  [FILE]: `[Main]\nTimeout=${timeout}\nColour=${colour}\n`,
});
const within = (key: string, range: object) => ({
  kind: 'value_within',
  file: FILE,
  pointer: `/groups/Main/${key}`,
  ...range,
});
const taskOf = (...checks: object[]) => ({ name: 'range', prompt: 'Wait longer, and make it blue.', checks });

describe('value_within', () => {
  let capture: string;
  before(async () => (capture = await imported(settings('30', '#ff0000'), settings('60'))));

  it('grades a range on a raw view alike in rea and in verify.py', async () => {
    const task = taskOf(within('Timeout', { at_least: 45, at_most: 120 }), within('Colour', { shade_of: 'blue' }));
    const homes = [
      settings('45'),
      settings('120.0', '#00b0f0'),
      settings('44.9'),
      settings('121'),
      settings(''),
      settings('60', 'blue'),
    ];
    const graded = await gradedByBoth(await exported(capture, task), homes.map(homeWith));
    expect(graded.map(({ passed }) => passed)).to.deep.equal([true, true, false, false, false, false]);
  });

  const mistakes: [object, string][] = [
    [{}, 'gives no range'],
    [{ at_least: 2, at_most: 1 }, 'swap them'],
    [{ shade_of: 'bleu' }, '"blue"'],
    [{ darker_than: 'navy' }, '#rrggbb'],
    [{ at_least: 1, shade_of: 'blue' }, 'both a number and a colour'],
  ];
  for (const [range, said] of mistakes) {
    it(`refuses ${JSON.stringify(range)}`, async () =>
      expect((await refusalOf(() => exported(capture, taskOf(within('Timeout', range))))).message).to.include(said));
  }
});
