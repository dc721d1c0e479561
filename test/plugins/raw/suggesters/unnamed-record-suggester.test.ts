import { unnamedRecordSuggester } from '../../../../plugins/raw/suggesters/unnamed-record-suggester.js';
import { testSuggester } from '../../../../src/toolkit/testing/suggester-tester.js';
import { at, children, draft, textHolds } from '../../../helpers/drafts.js';

const ANN = '<r><n>Ann</n><city>Oslo</city></r>';
const added = (fields: string) => children(`<l>${ANN}</l>`, `<l>${ANN}<r>${fields}</r></l>`);

describe('plugins/suggesters/unnamed-record-suggester', () => {
  testSuggester(
    unnamedRecordSuggester,
    {
      draft,
      suggests: {
        'each new field of three characters': {
          ...added('<n>Ines</n><city>Oslo</city><i>IK</i><tel>555</tel>'),
          checks: [textHolds(at('l'), 'Ines'), textHolds(at('l'), '555')],
        },
        'five at most': {
          ...added([...'abcdef'].map((letter) => `<f>${letter.repeat(3)}</f>`).join('')),
          checks: [...'abcde'].map((letter) => textHolds(at('l'), letter.repeat(3))),
        },
      },
      leaves: { 'a record that a selector names': children('<r id="a"/>', '<r id="a"/><r id="b"><n>Ines</n></r>') },
    },
    it,
  );
});
