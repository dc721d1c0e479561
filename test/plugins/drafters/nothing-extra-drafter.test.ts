import { nothingExtraDrafter } from '../../../plugins/drafters/nothing-extra-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { prose } from './documents.js';

const plan = (job: string) => `<plan><job name="Paint" days="3"/>${job}</plan>`;

describe('plugins/drafters/nothing-extra-drafter', () => {
  testDrafter(
    nothingExtraDrafter,
    {
      drafts: {
        'a record with a status that nobody asked for': {
          file: 'Documents/a.plan',
          before: plan(''),
          after: plan('<job name="Sand" days="2"/>'),
          prompt: 'Add the job Sand, of 2 days.',
          checks: [{ kind: 'nothing_extra', members: ['job'] }],
          right: [plan('<job name="Sand" days="2" done="false" selected="true"/>')],
          wrong: [plan('<job name="Sand" days="2" status="cancelled"/>')],
        },
        'a paragraph with a link': {
          file: 'Documents/a.abw',
          before: prose('One'),
          after: prose('One', 'Two'),
          prompt: 'Add the paragraph "Two".',
          right: [prose('One', '<c props="font-weight:bold">T</c>wo')],
          wrong: [prose('One', '<a xlink:href="https://example.org/"><c>Two</c></a>')],
        },
      },
      leaves: {
        'a line of text': { before: 'a', after: 'a\nb' },
        'a changed value': { before: '<a v="1"/>', after: '<a v="2"/>' },
      },
    },
    it,
  );
});
