import { expect } from 'chai';
import { readPrompt } from '../../../src/draft/prompt/prompt.js';

describe('a prompt', () => {
  const places: [string, 'pins' | 'frees' | 'silent'][] = [
    ['Add a slide directly after "Costs".', 'pins'],
    ['Add milk at the end of the list.', 'pins'],
    ['Make it the second item.', 'pins'],
    ['Add "Before dawn" to the list.', 'silent'],
    ['Add a contact with the last name Oak. After that, save.', 'silent'],
    ['Add a line to first.txt.', 'silent'],
    ['Add it anywhere in the first section.', 'frees'],
    ['Add a sheet (its position does not matter).', 'frees'],
  ];
  for (const [text, effect] of places) {
    it(`${effect}: ${text}`, () => {
      const prompt = readPrompt(text);
      expect([prompt.pinsPlace(), prompt.freesPlace()]).to.deep.equal([effect === 'pins', effect === 'frees']);
    });
  }

  it('gives each reading of its numbers, outside quotes and file names', () => {
    const { quantities } = readPrompt('In plan2.dxf move "Hole 7" by 1,250 mm, to (10,20), in nine days, at 2,5%.');
    expect(quantities.map(({ value }) => value))
      .to.include.members([1250, 10, 20, 9, 2.5])
      .and.not.include(7);
  });

  it('states dates, colours and words however they are saved', () => {
    const prompt = readPrompt('On 15 December 2026, paint the Hall green.');
    const stated = ['2026-12-15', '739965', '#00a933', 'the hall', '2026-12-16', '739966', '#ff0000', 'all'].filter(
      (value) => prompt.statesText(value),
    );
    expect(stated).to.deep.equal(['2026-12-15', '739965', '#00a933', 'the hall']);
  });

  it('does not ask for what it says does not matter', () => {
    const prompt = readPrompt('Make it bold. Font and size do not matter.');
    expect(['bold', 'font'].map((word) => [prompt.asksFor(word), prompt.waives(word)])).to.deep.equal([
      [true, false],
      [false, true],
    ]);
  });
});
