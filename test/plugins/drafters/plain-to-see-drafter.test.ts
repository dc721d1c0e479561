import { plainToSeeDrafter } from '../../../plugins/drafters/plain-to-see-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { drawing, prose } from './documents.js';

const ROOM = '<rect id="room" x="0" y="0" width="100" height="100" fill="#eeeecc"/>';
const label = (look: string, x: number) => `<text x="${x}" y="50" ${look}>Hall</text>`;
const labelled = (look: string, x = 20) => drawing(ROOM, label(look, x));
const added = (look: string) => prose('One', `<c props="${look}">Two</c>`);
const note = (size = '12', colour = '#000000ff', x = 60, words = 'Meet at the gate') =>
  `<text size="${size}" color="${colour}" x="${x}" y="90">${words}</text>`;
const notebook = (more: string) =>
  `<notes><page width="595" height="300">${note('12', '#000000ff', 200, 'Pond')}${note('12', '#000000ff', 300, 'Boots')}${more}</page></notes>`;

describe('plugins/drafters/plain-to-see-drafter', () => {
  testDrafter(
    plainToSeeDrafter,
    {
      drafts: {
        'a label whose look and place are free': {
          file: 'Documents/a.svg',
          before: drawing(ROOM),
          after: labelled(''),
          prompt: 'Add the text "Hall" anywhere.',
          checks: [{ kind: 'plain_to_see' }],
          right: [labelled('fill="#000080" font-size="20"'), labelled('fill="#808080"', 120)],
          wrong: [
            labelled('fill="#eeeecc"'),
            labelled('fill="#ffffff"', 120),
            labelled('fill="none"'),
            labelled('font-size="1"'),
            labelled('opacity="0.05"'),
            labelled('', 195),
            labelled('', -300),
            drawing(label('', 20), ROOM),
          ],
        },
        'a label that is as faint in the demonstration': {
          file: 'Documents/a.svg',
          before: drawing(ROOM),
          after: labelled('font-size="3"'),
          prompt: 'Add the text "Hall" anywhere.',
          right: [labelled('font-size="2.5"'), labelled('')],
          wrong: [labelled('font-size="0.5"')],
        },
        'a note in a format that rea does not know': {
          before: notebook(''),
          after: notebook(note()),
          prompt: 'Add the text "Meet at the gate" anywhere.',
          right: [notebook(note('20', '#cc0000ff', 400))],
          wrong: [note('0.5'), note('12', '#ffffffff'), note('12', '#00000000'), note('12', '#000000ff', 9000)].map(
            notebook,
          ),
        },
        'a paragraph whose look is free': {
          file: 'Documents/a.abw',
          before: prose('One'),
          after: added(''),
          prompt: 'Add the paragraph "Two".',
          right: [added('color:cc0000; font-size:18pt'), added('color:ffffff; bgcolor:000080')],
          wrong: [
            added('color:ffffff'),
            added('color:ffff00'),
            added('bgcolor:000000'),
            added('font-size:2pt'),
            added('text-decoration:line-through'),
          ],
        },
      },
      leaves: {
        'plain text, which has no looks': { before: 'a', after: 'a\nb' },
      },
    },
    it,
  );
});
