import { renumberedIdNoise } from '../../../../plugins/raw/noise/renumbered-id-noise.js';
import { testNoiseClassifier } from '../../../../src/toolkit/testing/noise-classifier-tester.js';

describe('plugins/noise/renumbered-id-noise', () => {
  testNoiseClassifier(
    renumberedIdNoise,
    {
      matches: {
        ID: { attribute: 'ItemID', before: '417311024', after: '98' },
        Id: { attribute: 'sheetId', before: '2', after: '3' },
        'a new rsid': { attribute: 'officeooo:paragraph-rsid', after: '001a2b3c' },
        'a Word rsid': { attribute: 'w:rsidR', before: '00A1', after: '00B2' },
      },
      leaves: {
        'a word that ends in id': { attribute: 'paid', before: '0', after: '1' },
        'an identifier': { attribute: 'id', before: 'sun', after: 'moon' },
        'an id that the user set for the first time': { attribute: 'ownerId', after: '4' },
      },
    },
    it,
  );
});
