import { addedMemberDrafter } from '../../../plugins/drafters/added-member-drafter.js';
import { changedValueDrafter } from '../../../plugins/drafters/changed-value-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const file = 'Pictures/a.svg';
const drawing = (...shapes: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100" viewBox="0 0 200 100">${shapes.join('')}</svg>`;
const box = (fill: string, { x = 10, stroke = 2, id = 'box' } = {}): string =>
  `<rect id="${id}" x="${x}" y="10" width="20" height="20" fill="${fill}" stroke="#000" stroke-width="${stroke}"/>`;
const filled = (fill: string): string => drawing(box(fill));
const outlined = (stroke: number): string => drawing(box('#f00', { stroke }));

describe('loose words', () => {
  const toBlue = { file, before: filled('#ff0000'), after: filled('#2a6099') };
  const exact = { ...toBlue, checks: [{ kind: 'value_equals' }], wrong: [filled('#0000ff')] };
  testDrafter(
    changedValueDrafter,
    {
      drafts: {
        'a named colour': {
          ...toBlue,
          prompt: 'Make the red box blue.',
          checks: [{ kind: 'value_within', shade_of: 'blue' }],
          right: [filled('#0000ff'), filled('#add8e6')],
          wrong: [filled('#008000'), filled('#ff3333'), filled('#800080'), filled('none')],
        },
        'a tone': {
          ...toBlue,
          prompt: 'Färbe das Rechteck dunkelblau.',
          right: [filled('#000080')],
          wrong: [filled('#add8e6')],
        },
        'a code': { ...exact, prompt: 'Make the box blue (#2A6099).' },
        'three channels': { ...exact, prompt: 'Make the box blue: R 42, G 96, B 153.' },
        "a palette's name": { ...exact, prompt: 'Make the box Dark Blue 1.' },
        'a quoted name': { ...exact, prompt: 'Give the box the colour "Blue".' },
        "another thing's colour": { ...exact, prompt: 'Make the box the same blue as the logo.' },
        'a colour that it had already': { ...exact, before: filled('#add8e6'), prompt: 'Make the box blue.' },
        'a prompt that is not read': { ...exact, prompt: 'Colora il rettangolo di blue e salva il documento.' },
        darker: {
          ...toBlue,
          before: filled('#729fcf'),
          prompt: 'Make the box darker.',
          right: [filled('#000080')],
          wrong: [filled('#719ece'), filled('#b4c7dc'), filled('#800000')],
        },
        thicker: {
          file,
          before: outlined(2),
          after: outlined(4),
          prompt: 'Make the outline thicker.',
          right: [outlined(3), outlined(6)],
          wrong: [outlined(1), outlined(2.1), outlined(40)],
        },
        'thicker by a measure': {
          file,
          before: outlined(2),
          after: outlined(4),
          prompt: 'Make the outline 1.5 pt thicker.',
          wrong: [outlined(3)],
        },
      },
      leaves: { 'a new member': { file, before: drawing(), after: filled('#f00') } },
    },
    it,
  );

  const old = box('#000', { id: 'old', x: 90 });
  const added = (fill: string, x: number): string => drawing(old, box(fill, { x }));
  testDrafter(
    addedMemberDrafter,
    {
      drafts: {
        'a colour and a side of the page': {
          file,
          before: drawing(old),
          after: added('#ff0000', 150),
          prompt: 'Add a red rectangle on the right.',
          right: [added('#c9211e', 120)],
          wrong: [added('#ff0000', 20), added('#ff8000', 150)],
        },
      },
      leaves: { 'a changed value': toBlue },
    },
    it,
  );
});
