// A column is made unique. A constraint and a unique index both do that, so unless the prompt asks for an index either passes.
import type { Claim, Drafter, TreeDifference } from '../../src/kernel/index.js';
import { attribute } from '../../src/toolkit/tree/elements.js';

const REASON = 'a unique index and a constraint do the same';

export const uniqueColumnDrafter: Drafter = {
  name: 'unique-column',
  draftGroups(open, { file, prompt, end }) {
    if (end.element.name !== 'database' || prompt.asksFor('index')) return [];
    return open.flatMap((difference): Claim[] => {
      if (difference.kind !== 'value' || !difference.field.startsWith('unique') || !difference.is) return [];
      const { element, parent } = difference.after;
      const table = attribute(element.name === 'table' ? element : parent!.element, 'name')?.toLowerCase() ?? '';
      const columns = element.name === 'table' ? undefined : attribute(element, 'name')?.toLowerCase();
      const attributes = { table, unique: 'true', ...(columns && { columns }) };
      const isItsIndex = (one: TreeDifference): boolean =>
        one.kind === 'added' &&
        one.member.element.name === 'index' &&
        Object.entries(attributes).every(([field, value]) => attribute(one.member.element, field) === value);
      return [
        {
          differences: open.filter(isItsIndex),
          checks: [],
          exceptions: [
            { pointer: '/root', allow: 'addition', matching: { name: 'index', attributes }, reason: REASON },
          ],
          free: [{ file, pointer: '/root', what: `whether an index keeps ${table} unique`, reason: REASON }],
        },
      ];
    });
  },
};
