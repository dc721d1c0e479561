// {"kind": "stored_value", "file": "terms.docx", "element": "keepNext", "attribute": "val", "value": "true", "on": ["Terms"], "equals": 1}
import type { Check, CheckKind } from '../../src/kernel/index.js';
import { checkedView } from '../../src/toolkit/meaning/checks/checked-view.js';
import {
  countFields,
  countProblem,
  countVerdict,
  explainCount,
  type CountComparison,
} from '../../src/toolkit/meaning/checks/counts.js';
import {
  labelOf,
  sayStored,
  storedKey,
  storedTrees,
  storedValues,
  type StoredValue,
} from '../../src/toolkit/meaning/stored/stored-values.js';
import { failed } from '../../src/toolkit/meaning/verdicts.js';
import { previewList } from '../../src/toolkit/tree/json-values.js';
import { isTruncated } from '../../src/toolkit/tree/truncated.js';

export interface StoredValueCheck extends Check, StoredValue, CountComparison {
  /** The first words, or the names, of some that it must hold for. */
  on?: string[];
}

/** For what the content view doesn't show: how many elements of the file's XML have a value, by themselves or by a style. */
export const storedValue: CheckKind<StoredValueCheck> = {
  name: 'stored_value',
  fields: (zod) => ({
    element: zod.string(),
    attribute: zod.string().optional(),
    value: zod.string().optional(),
    on: zod.array(zod.string()).optional(),
    ...countFields(zod),
  }),
  problem(check) {
    if (check.view === 'content') return 'it reads the file as it is stored; leave out its view';
    if ((check.attribute === undefined) !== (check.value === undefined))
      return 'its attribute and its value go together; give both or neither';
    return countProblem(check);
  },
  explain: (check) =>
    `${check.file} stores ${sayStored(check)} ${explainCount(check)} time(s)${check.on ? `, for ${previewList(check.on)}` : ''}`,

  async evaluate(check, { attempt }) {
    const { file, on = [] } = check;
    const { verdict, reading } = await checkedView(check, attempt);
    if (verdict || !reading) return verdict ?? failed(`${file} does not exist`);
    const trees = storedTrees(reading);
    if (trees.length === 0) return failed(`${file} reads as ${reading.format}, which holds no XML`);
    const holders = storedValues(trees, [check]).get(storedKey(check))?.holders ?? [];
    const isCut = isTruncated(reading);
    const counted = countVerdict(check, holders.length, `the uses of ${sayStored(check)} in ${file}`, isCut);
    if (!counted.decided) return counted;
    const times = `${holders.length} time${holders.length === 1 ? '' : 's'}`;
    const where =
      holders[0] && (check.equals ?? check.at_most) === 0 ? `, as for ${previewList([labelOf(holders[0])])}` : '';
    if (!counted.passed)
      return failed(`${file} stores ${sayStored(check)} ${times}${where}, not ${explainCount(check)}`);
    const labels = new Set(on.length ? holders.map(labelOf) : []);
    const lacking = on.filter((label) => !labels.has(label));
    return lacking.length
      ? failed(`in ${file}, ${sayStored(check)} is not stored for ${previewList(lacking)}`)
      : counted;
  },
};
