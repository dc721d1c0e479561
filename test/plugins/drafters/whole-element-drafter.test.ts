import { wholeElementDrafter } from '../../../plugins/drafters/whole-element/index.js';
import { testDrafter } from '../../../src/testers.js';
import { drawing, lines, prose } from './documents.js';

const names = Array.from({ length: 40 }, (_, index) => `name ${index}`);
const looking = (look: string) => names.map((name) => `<c props="${look}">${name}</c>`);
const dots = (fill: string) =>
  names.map((_, index) => `<rect id="d${index}" x="${4 * index}" y="0" width="3" height="3" fill="${fill}"/>`);
const label = (x: number, text = 'Key') => `<text x="${x}" y="50">${text}</text>`;
const settings = (value: number, at: string) =>
  lines('[all]', `at=${at}`, ...names.map((_, index) => `key${index}=${value}`));

describe('plugins/drafters/whole-element-drafter', () => {
  testDrafter(
    wholeElementDrafter,
    {
      drafts: {
        'many new paragraphs, in any legible font': {
          file: 'Documents/a.abw',
          before: prose('Names'),
          after: prose('Names', ...names),
          prompt: 'Type the forty names.',
          checks: [{ pointer: '/root' }],
          right: [prose('Names', ...looking('font-size:14pt'))],
          wrong: [prose('Names', ...looking('color:ffffff')), prose('<c props="font-size:14pt">Names</c>', ...names)],
        },
        'many recoloured shapes, and a label that may go anywhere': {
          file: 'Documents/a.svg',
          before: drawing(...dots('#000000')),
          after: drawing(...dots('#ff0000'), label(20)),
          prompt: 'Make the dots red, and add the text "Key" anywhere.',
          checks: [{ without: ['/root/children/[name=text]'] }],
          right: [drawing(label(90), ...dots('#ff0000'))],
          wrong: [
            drawing(...dots('#ff0000')),
            drawing(...dots('#ff0000'), label(20), label(90, 'Junk')),
            drawing(...dots('#000000'), label(20)),
          ],
        },
        'a time that is set aside among many changes': {
          file: 'Documents/a.ini',
          before: settings(1, ''),
          after: settings(2, '2026-03-04T10:15:00'),
          right: [settings(2, '2026-05-06T08:00:00')],
          wrong: [settings(3, '2026-03-04T10:15:00')],
        },
        'a sort of many lines': {
          before: lines(...names),
          after: lines(...names.toReversed()),
          checks: [{ kind: 'matches_demonstration', pointer: '/root' }],
          wrong: [lines(...names.toReversed().slice(1))],
        },
      },
      leaves: {
        'one new line': { before: lines(...names), after: lines(...names, 'last') },
      },
    },
    it,
  );
});
