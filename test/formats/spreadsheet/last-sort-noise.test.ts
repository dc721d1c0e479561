import { lastSortNoise } from '../../../formats/shared/spreadsheet/last-sort-noise.js';
import { testNoiseClassifier } from '../../../src/testers.js';

describe('formats/shared/spreadsheet/last-sort-noise', () => {
  testNoiseClassifier(
    lastSortNoise,
    {
      matches: {
        'the key of a sort': {
          trail: ['table:database-range', 'table:sort', 'table:sort-by'],
          attribute: 'table:order',
          after: 'descending',
        },
      },
      leaves: {
        'a filter': {
          trail: ['table:database-range', 'table:filter', 'table:filter-condition'],
          attribute: 'table:value',
          after: 'May',
        },
      },
    },
    it,
  );
});
