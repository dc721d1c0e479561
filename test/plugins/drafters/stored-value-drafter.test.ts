import { storedValueDrafter } from '../../../plugins/drafters/stored-value/index.js';
import { element, testDrafter, wholeText, type ContentDecoder, type Element } from '../../../src/index.js';

/** It knows the words of each <p>, and nothing else that a memo stores. */
const memoDecoder: ContentDecoder = {
  name: 'memo',
  accepts: ({ path, result }) => path.endsWith('.memo') && result.shape === 'tree',
  decode({ result }) {
    const children = result.shape === 'tree' ? (result.view.root.children as Element[]) : [];
    const paragraphs = children.filter(({ name }) => name === 'p');
    return element(
      'memo',
      {},
      paragraphs.map((one) => element('paragraph', {}, [wholeText(one)])),
    );
  },
  rules: [],
};

const file = 'Documents/a.memo';
const memo = ({ day = 'Monday', first = '', second = '', head = '' } = {}) =>
  `<memo>${head}<p align="left">We meet on ${day} in the hall</p><p align="left" ${first}>Bring cake</p><p align="left" ${second}>Come early</p></memo>`;
const styled = (name: string) => ({
  head: `<style name="${name}"><look glow="true"/></style>`,
  first: `style-name="${name}"`,
});
const HABITS = `<app ${Array.from({ length: 160 }, (_, index) => `habit${index}="${index + 2}"`).join(' ')}/>`;

describe('plugins/drafters/stored-value', () => {
  testDrafter(
    storedValueDrafter,
    {
      plugins: [{ contracts: 1, contentDecoder: [memoDecoder] }],
      drafts: {
        'an edit that the content view does not show': {
          file,
          before: memo(),
          after: memo({ first: 'flipH="1"' }),
          checks: [{ kind: 'stored_value', element: 'p', attribute: 'flipH', on: ['Bring cake'], equals: 1 }],
          notes: ['stored_value'],
          right: [memo({ first: 'xmlns:a="urn:a" a:flipH="true"' })],
          wrong: [
            memo({ second: 'flipH="1"' }),
            memo({ first: 'flipH="1"', second: 'flipH="1"' }),
            memo({ first: 'flipH="0"' }),
          ],
        },
        'such a part of a larger edit': {
          file,
          before: memo(),
          after: memo({ day: 'Friday', first: 'pinned="true"' }),
          notes: ['stored_value'],
          wrong: [memo({ day: 'Friday' })],
        },
        'a value that is gone': {
          file,
          before: memo({ first: 'pinned="true"' }),
          after: memo({ day: 'Friday' }),
          checks: [{ attribute: 'pinned', equals: 0 }],
          notes: ['stored_value'],
          wrong: [memo({ day: 'Friday', first: 'pinned="true"' })],
        },
        'a value in a style, whatever its name': {
          file,
          before: memo(),
          after: memo(styled('P1')),
          checks: [{ element: 'look', attribute: 'glow', on: ['Bring cake'] }],
          notes: ['stored_value'],
          right: [memo(styled('P7'))],
          wrong: [memo({ head: styled('P1').head })],
        },
        'only what the prompt names, in a first save': {
          file,
          before: memo(),
          after: memo({ day: 'Friday', head: HABITS, first: 'keepNext="true" widow="true"' }),
          prompt: 'Change Monday to Friday, and keep the second paragraph with the next.',
          checks: [{ attribute: 'keepNext' }],
          notes: ['stored_value', 'first_save'],
          right: [memo({ day: 'Friday', first: 'keepNext="true"' })],
          wrong: [memo({ day: 'Friday', head: HABITS })],
        },
        'what a save with no edit does not write': {
          file,
          before: memo(),
          resaved: [memo({ head: HABITS })],
          after: memo({ day: 'Friday', head: HABITS, first: 'widow="true"' }),
          checks: [{ attribute: 'widow' }],
          notes: ['stored_value'],
        },
        'a note alone, where the save drifted': {
          file,
          before: memo(),
          after: memo({ day: 'Friday', first: 'widow="true"', second: 'gap="71120"' }),
          checks: [],
          notes: ['unchecked_value'],
        },
      },
      leaves: {
        'a time of saving': {
          file,
          before: memo(),
          after: memo({ day: 'Friday', first: 'saved="2026-03-04T10:15:00"' }),
        },
        'a count of what stands beside it': {
          file,
          before: memo(),
          after: memo({
            day: 'Friday',
            head: '<cache><ptCount val="1"/><pt/></cache><fonts count="1"><font/></fonts>',
          }),
          prompt: 'Count the days to Friday.',
        },
        'a format whose view shows all': { before: '<a><b name="x"/></a>', after: '<a><b name="x" flip="1"/></a>' },
      },
    },
    it,
  );
});
