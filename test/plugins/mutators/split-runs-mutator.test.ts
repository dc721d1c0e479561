import { splitRunsMutator } from '../../../plugins/mutators/split-runs-mutator.js';
import { testMutator } from '../../../src/testers.js';

const word = (...texts: string[]) =>
  `<w:p>${texts.map((text) => `<w:r><w:rPr/><w:t>${text}</w:t></w:r>`).join('')}</w:p>`;

describe('plugins/mutators/split-runs-mutator', () => {
  testMutator(
    splitRunsMutator,
    {
      makes: {
        'a span in a paragraph': {
          before: '<text:p>Friday</text:p>',
          after: '<text:p>Monday</text:p>',
          mutants: ['<text:p>M<text:span>onday</text:span></text:p>'],
          evident: true,
        },
        'the run that the format declares': {
          before: '<abiword><section><p>Friday</p></section></abiword>',
          after: '<abiword><section><p>Monday</p></section></abiword>',
          mutants: ['<abiword><section><p>M<c>onday</c></p></section></abiword>'],
          evident: true,
        },
        'two runs with the same properties': {
          before: word('Friday'),
          after: word('Monday'),
          mutants: [word('M', 'onday')],
          evident: true,
        },
      },
      leaves: {
        'the same tag in another format': { before: '<p>Friday</p>', after: '<p>Monday</p>' },
        'a field that takes no runs': { before: '<title>Friday</title>', after: '<title>Monday</title>' },
      },
    },
    it,
  );
});
