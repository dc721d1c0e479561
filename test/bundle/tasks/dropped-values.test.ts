import { expect } from 'chai';
import type { RuleBook } from '../../../src/kernel/index.js';
import { droppedValues } from '../../../src/bundle/tasks/dropped-values.js';

const RULES: RuleBook = {
  formats: {},
  files: { a: [{ rule: 'unit', at: 'task', fields: ['work'], units: { day: 28800 } }] },
};

describe('a variation', () => {
  const cases: [fields: object, prompt: string, keeping: string, dropping: string, dropped: string][] = [
    [
      { lines: ['- buy milk'] },
      'Add buy milk to list 2.',
      'pop "Buy milk" on it',
      'add the dairy thing',
      '"- buy milk"',
    ],
    [{ value: 'Meet in Oslo today.' }, 'Change the city to "Oslo".', 'make it Oslo', 'change the city', '"Oslo"'],
    [{ value: 5 }, 'Cut a 10 mm hole in plate 3.', 'a ten mm hole please', 'cut a small hole in plate 3', '10'],
    [{ value: '259200' }, 'Make it nine days.', 'make it 9 days', 'make it longer', '9'],
    [
      { matching: { name: 'task', attributes: { name: 'Tiling' } } },
      'Add a task Tiling.',
      'add Tiling',
      'add a task',
      '"Tiling"',
    ],
  ];
  for (const [fields, prompt, keeping, dropping, dropped] of cases) {
    it(`is warned of only when it drops ${dropped}`, () => {
      const variations = [keeping, dropping].map((words) => ({ style: 'casual', prompt: words }));
      const warnings = droppedValues(
        { name: 't', prompt, checks: [{ kind: 'k', file: 'a', ...fields }], variations },
        RULES,
      );
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(`t__casual_2 leaves out ${dropped},`);
    });
  }
});
