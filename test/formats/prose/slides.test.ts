import { flatOdf, testPairs } from './documents.js';

const HIDDEN = `<style:style style:name="hidden" style:family="drawing-page"><style:drawing-page-properties presentation:visibility="hidden"/></style:style>`;
const odp = (...pages: string[]) => flatOdf(pages.join(''), HIDDEN, 'presentation');
const frame = (text: string, attributes: string) =>
  `<draw:frame ${attributes}><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame>`;
const page = (title: string, attributes = '', more = '') =>
  `<draw:page ${attributes}>${frame(title, 'presentation:class="title"')}${more}</draw:page>`;
const withBox = (box: string) => odp(page('Costs', '', frame('Draft', box)));
const notes = (text: string) => `<presentation:notes>${frame(text, 'presentation:class="notes"')}</presentation:notes>`;

describe('the content view of slides', () => {
  testPairs({
    'ignores automatic names': [odp(page('Costs', 'draw:name="page2"')), odp(page('Costs', 'draw:name="Costs (2)"'))],
    'sees a name that a user gave': [odp(page('Costs')), odp(page('Costs', 'draw:name="Money"')), 'slide name'],
    'ignores empty placeholders and notes': [
      odp(page('Costs')),
      odp(page('Costs', '', frame('', 'presentation:class="outline"') + notes(''))),
    ],
    'sees notes': [odp(page('Costs')), odp(page('Costs', '', notes('Smile'))), 'added notes'],
    'sees a slide hidden': [odp(page('Costs')), odp(page('Costs', 'draw:style-name="hidden"')), 'slide hidden'],
    'sees slides swapped': [odp(page('Costs'), page('Risks')), odp(page('Risks'), page('Costs')), 'order'],
    'sees a missing last shape': [withBox(''), odp(page('Costs')), 'removed shape'],
    'ignores drift and the height that text gives a box': [
      withBox('svg:x="2.54cm" svg:height="1cm"'),
      withBox('svg:x="0.996in" svg:height="3cm"'),
    ],
    'sees a box moved': [withBox('svg:x="2cm"'), withBox('svg:x="2.2cm"'), 'shape x'],
  });
});
