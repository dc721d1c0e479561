// <table:sort> and <sortState> only fill in the sort dialog the next time. The rows themselves say how they are sorted.
import { ruleClassifier } from '../../../src/toolkit/meaning/noise/index.js';

export const lastSortNoise = ruleClassifier('last-sort', {
  note: 'view_state',
  reason: 'it records how the rows were last sorted',
  within: ['table:sort', 'sortState'],
});
