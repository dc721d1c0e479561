import { lookByStyleDrafter } from '../../../plugins/drafters/look-by-style-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const STYLES = `<styles><s type="P" name="Middle" props="text-align:center"/><s type="P" name="Loud" props="text-align:center; font-weight:bold"/><s type="P" name="Plain" props=""/></styles>`;
const text = (first = '', second = ''): string =>
  `<abiword xmlns="http://www.abisource.com/awml.dtd">${STYLES}<section><p ${first}>Come by train.</p><p ${second}>Or walk.</p></section></abiword>`;
const [byHand, byStyle] = [text('props="text-align:center"'), text('style="Middle"')];
const edit = { file: 'Documents/a.abw', before: text(), prompt: 'Centre the first paragraph.' };
const wrong = [text('style="Loud"'), text('style="Plain"'), text('style="Middle"', 'style="Plain"')];

describe('plugins/drafters/look-by-style-drafter', () => {
  testDrafter(
    lookByStyleDrafter,
    {
      drafts: {
        'a look given by hand': { ...edit, after: byHand, right: [byStyle], wrong },
        'a look given by a style': {
          ...edit,
          after: byStyle,
          aside: ['the prompt asks for a look, which a style may give too'],
          right: [byHand],
          wrong,
        },
      },
      leaves: {
        'a prompt that asks for a style': { ...edit, after: byStyle, prompt: 'Centre it with a style.' },
        'a prompt that names the style': { ...edit, after: byStyle, prompt: 'Centre it: apply Middle.' },
      },
    },
    it,
  );
});
