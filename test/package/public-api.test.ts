import { checkedView, failed, passed, testCheckKind, type CheckKind } from '../../src/index.js';

const isSorted: CheckKind = {
  name: 'is_sorted',
  fields: () => ({}),
  explain: ({ file }) => `The lines of ${file} are in order`,
  async evaluate(check, { attempt }) {
    const { verdict, reading } = await checkedView(check, attempt, 'lines');
    if (verdict) return verdict;
    const lines = reading?.view.lines ?? [];
    return lines.join() === lines.toSorted().join() ? passed('they are in order') : failed('they are out of order');
  },
};

describe('a check kind written with the public API', () => {
  testCheckKind(
    isSorted,
    {
      passes: { 'sorted lines': { check: { file: 'a.txt' }, files: { 'a.txt': 'a\nb\n' } } },
      fails: { 'other lines': { check: { file: 'a.txt' }, files: { 'a.txt': 'b\na\n' }, says: 'out of order' } },
    },
    it,
  );
});
