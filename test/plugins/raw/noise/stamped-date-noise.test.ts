import { stampedDateNoise } from '../../../../plugins/raw/noise/stamped-date-noise.js';
import { element } from '../../../../src/toolkit/tree/elements.js';
import { testNoiseClassifier } from '../../../../src/toolkit/testing/noise-classifier-tester.js';

const day = element('day', {}, ['25']);
const parts = (tag: string) => element(tag, {}, [element('year', {}, ['2026']), day]);
const mdate = parts('mdate');

describe('plugins/noise/stamped-date-noise', () => {
  testNoiseClassifier(
    stampedDateNoise,
    {
      matches: {
        'a part': { trail: [mdate, day] },
        'the whole date': { trail: ['entry', mdate] },
        'a date inside a stamp': { trail: [element('modified', {}, [parts('date')]), parts('date'), day] },
      },
      leaves: {
        'a birthday': { trail: [parts('birthday'), day] },
        "an album's year beside a stamp": { trail: [element('entry', {}, [mdate]), 'year'] },
        'other fields in a saved search': { trail: ['saved-search', 'query'] },
      },
    },
    it,
  );
});
