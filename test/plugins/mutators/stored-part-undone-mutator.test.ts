import { storedPartUndoneMutator } from '../../../plugins/mutators/stored-part-undone-mutator.js';
import { testMutator } from '../../../src/testers.js';

const shape = (text: string, fields: string) => `<sp><xfrm ${fields}/><t>${text}</t></sp>`;
const edit = { before: shape('Hours', `x="1"`), after: shape('Our hours', `x="1" flipH="1"`) };

describe('plugins/mutators/stored-part-undone-mutator', () => {
  testMutator(
    storedPartUndoneMutator,
    {
      makes: {
        'a switch that the prompt names': {
          ...edit,
          prompt: 'Retitle it and flip the arrow.',
          mutants: [shape('Our hours', 'x="1"'), shape('Hours', 'x="1" flipH="1"')],
          evident: true,
        },
        'a switch that it does not': {
          ...edit,
          prompt: 'Retitle it.',
          mutants: [shape('Our hours', 'x="1"')],
          more: true,
        },
      },
      leaves: { 'lines of text, which the content view shows whole': { before: 'a\n', after: 'b\n' } },
    },
    it,
  );
});
