import { addedMemberDrafter } from '../../../plugins/drafters/added-member-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const drawing = (shape = ''): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="2000mm" height="2000mm" viewBox="0 0 2000 2000"><ellipse cx="50" cy="50" rx="9" ry="5"/>${shape}</svg>`;
const rectangle = ({ x = 300, width = 1250.5, height = 12.5, fill = '#ff0000' } = {}): string =>
  drawing(`<rect x="${x}" y="400" width="${width}" height="${height}" fill="${fill}"/>`);
const edit = { file: 'Pictures/a.svg', before: drawing(), after: rectangle() };
const wrong = [rectangle({ width: 1250 }), rectangle({ height: 12 }), rectangle({ fill: '#0000ff' })];
const lines = (...some: string[]): string => `${some.join('\n')}\n`;

const PROMPTS = [
  'Add a red rectangle 1,250.5 mm wide and 12½ mm high.',
  'Add a red rectangle 1.2505 m wide and 1 1/4 cm high.',
  'Füge ein rotes Rechteck ein, 1.250,5 mm breit und zwölfeinhalb Millimeter hoch.',
  'Ajoute un rectangle rouge de 1 250,5 mm de large et 12,5 mm de haut.',
  'Añade un rectángulo rojo de 1250,5 mm de ancho y doce y medio milímetros de alto.',
  '添加一个宽1250.5毫米、高12.5毫米的红色矩形。',
  '幅1250.5mm、高さ12.5mmの赤い長方形を追加してください。',
];

describe('what a prompt states of a new member', () => {
  const right = [rectangle({ x: 20, fill: '#c9211e' })];
  testDrafter(
    addedMemberDrafter,
    {
      drafts: {
        ...Object.fromEntries(PROMPTS.map((prompt) => [prompt, { ...edit, prompt, right, wrong }])),
        'all of it, in a language with no lexicon': {
          ...edit,
          prompt: 'Aggiungi un rettangolo rosso sulla sinistra e salva il documento.',
          wrong: [...wrong, rectangle({ x: 700 })],
        },
        'the order of copies': {
          file: 'Documents/steps.txt',
          before: lines('Start', 'Stir', 'Rest'),
          after: lines('Start', 'Stir', 'Rest', 'Stir', 'Rest'),
          prompt: 'Repeat the last two steps at the end.',
          wrong: [lines('Start', 'Stir', 'Stir', 'Rest', 'Rest'), lines('Start', 'Stir', 'Rest', 'Rest', 'Stir')],
        },
        'the place that a verb gives': {
          file: 'Documents/steps.txt',
          before: lines('Start', 'Stir', 'Rest'),
          after: lines('Start', 'Stir', 'Rest', 'Serve'),
          prompt: 'Finish the recipe with a step "Serve".',
          wrong: [lines('Start', 'Stir', 'Serve', 'Rest')],
        },
      },
      leaves: { 'a changed value': { file: edit.file, before: rectangle(), after: rectangle({ x: 1 }) } },
    },
    it,
  );
});
