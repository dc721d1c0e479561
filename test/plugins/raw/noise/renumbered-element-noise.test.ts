import { renumberedElementNoise } from '../../../../plugins/raw/noise/renumbered-element-noise.js';
import { element } from '../../../../src/toolkit/tree/elements.js';
import { testNoiseClassifier } from '../../../../src/toolkit/testing/noise-classifier-tester.js';

const cell = (attributes: Record<string, string>) => element('Cell', attributes);

describe('plugins/noise/renumbered-element-noise', () => {
  testNoiseClassifier(
    renumberedElementNoise,
    {
      matches: {
        'the text of a cell whose expression was renumbered': {
          earlier: cell({ ExprID: '1' }),
          trail: [cell({ ExprID: '2' })],
          before: '=A1*2',
        },
      },
      leaves: {
        'a cell that kept its number': {
          earlier: cell({ ExprID: '1' }),
          trail: [cell({ ExprID: '1' })],
          before: '=A1',
          after: '=A2',
        },
        'a cell that gained one': { earlier: cell({}), trail: [cell({ ExprID: '1' })], after: '=A2' },
        'a moved frame whose id is drawn anew': {
          earlier: cell({ ItemID: '417311024' }),
          trail: [cell({ ItemID: '982211001' })],
          attribute: 'XPOS',
        },
      },
    },
    it,
  );
});
