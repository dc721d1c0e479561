import { broughtAlongDrafter } from '../../../plugins/drafters/brought-along-drafter.js';
import { editedMemberDrafter } from '../../../plugins/drafters/edited-member-drafter.js';
import { addedMemberDrafter } from '../../../plugins/drafters/added-member-drafter.js';
import { changedValueDrafter } from '../../../plugins/drafters/changed-value-drafter.js';
import { unaskedSpacingDrafter } from '../../../plugins/drafters/unasked-spacing-drafter.js';
import { wholeElementDrafter } from '../../../plugins/drafters/whole-element/index.js';
import { testDrafter } from '../../../src/testers.js';

const file = 'Documents/a.abw';
const p = (text: string, props = '', style = ''): string =>
  `<p props="${props}"${style && ` style="${style}"`}>${text}</p>`;
const c = (text: string, props: string): string => `<c props="${props}">${text}</c>`;
const doc = (...blocks: string[]): string =>
  `<abiword xmlns="http://www.abisource.com/awml.dtd"><section>${blocks.join('')}</section></abiword>`;
const FEE = 'Late tools cost a pound.';
const page = (middle = `Take five tools. ${FEE}`, props = '', ...more: string[]): string =>
  doc(p('Tool library'), p(middle, props), ...more, p('Bring them back clean.'));
const seed = { file, before: page() };
const marked = (props: string, text = FEE): string => page(`Take five tools. ${FEE}`.replace(text, c(text, props)));

describe('restyled text', () => {
  const yellow = { ...seed, after: marked('bgcolor:ffff00') };
  const exact = { ...yellow, wrong: [marked('bgcolor:00ff00')] };
  const noted = (before: string, after: string): string =>
    page(`Take five tools${before}<foot footnote-id="0">${p('Per member')}</foot>${after} ${FEE}`);
  testDrafter(
    editedMemberDrafter,
    {
      drafts: {
        'a look with no value, and the marks at the ends of a selection': {
          ...yellow,
          prompt: 'Highlight the sentence about late tools.',
          right: [
            marked('bgcolor:00ff00'),
            marked('bgcolor:ffff00', FEE.slice(0, -1)),
            marked('bgcolor:ffff00', ` ${FEE}`),
          ],
          wrong: [
            marked('bgcolor:ffffff'),
            marked('bgcolor:ffff00', 'tools cost a pound.'),
            marked('bgcolor:ffff00', `tools. ${FEE}`),
            marked('bgcolor:ffff00; font-style:italic'),
            marked('bgcolor:ffff00').replace('five', 'nine'),
            marked('bgcolor:ffff00').replace('Take', 'take'),
            marked('bgcolor:ffff00').replace('five', c('five', 'text-position:subscript')),
          ],
        },
        'a colour that has no range': { ...exact, prompt: 'Highlight the sentence about late tools in lemon.' },
        'a colour of an unknown name': { ...exact, prompt: 'Set the highlight colour of the fee to canary.' },
        'a colour that is given elsewhere': { ...exact, prompt: 'Highlight the fee as the style guide says.' },
        'a colour in another file': { ...exact, prompt: 'Highlight the fee; marks.txt has the key.' },
        'any emphasis': {
          ...seed,
          after: marked('font-weight:bold'),
          prompt: 'Make the sentence on the fee stand out.',
          right: [marked('bgcolor:ffff00'), marked('color:ff0000; font-style:italic'), marked('font-size:16pt')],
          wrong: [marked('font-size:9pt'), marked('color:ffffff'), marked('font-weight:bold', `tools. ${FEE}`)],
        },
        'an emphasis that is named': { ...exact, prompt: 'Make the fee stand out with a yellow highlight.' },
        'a space too many': {
          ...seed,
          after: page(FEE),
          prompt: 'Remove the sentence on five tools.',
          right: [page(` ${FEE}`)],
          wrong: [page(FEE.replace(' ', '')), page(`Take ${FEE}`)],
        },
        'neighbours in lower case': {
          file,
          before: doc(p('SHUT'), p('CALL ANA')),
          after: doc(p('shut'), p('call ana')),
          prompt: 'Put it all in lower case.',
          right: [doc(p(c('SHUT', 'text-transform:lowercase')), p(c('CALL ANA', 'text-transform:lowercase')))],
          wrong: [doc(p('shut'), p('CALL ANA'))],
        },
        'another font': {
          ...seed,
          after: marked('font-family:Georgia'),
          prompt: 'Give the fee a different font.',
          right: [marked('font-family:Verdana')],
          wrong: [marked('font-family:Wingdings'), marked('font-weight:bold')],
        },
        'a font of a kind': {
          ...seed,
          after: marked('font-family:Georgia'),
          prompt: 'Give the fee a serif font.',
          wrong: [marked('font-family:Verdana')],
        },
        'capitals, typed or shown': {
          ...seed,
          after: page(`Take FIVE tools. ${FEE}`),
          prompt: 'Put "five" in capitals.',
          right: [marked('text-transform:uppercase', 'five')],
          wrong: [page(`Take Five tools. ${FEE}`), marked('text-transform:uppercase', 'five tools')],
        },
        'a footnote on either side of a full stop': {
          ...seed,
          after: noted('.', ''),
          prompt: 'Add the footnote "Per member" to the sentence about five tools.',
          right: [noted('', '.')],
          wrong: [noted('. Late', '').replace(` ${FEE}`, ' tools cost a pound.')],
        },
        'a look of punctuation alone': {
          ...seed,
          after: page(`Take five tools${c('.', 'font-weight:bold')} ${FEE}`),
          prompt: 'Make the first full stop bold.',
          wrong: [page(`Take five tools. ${FEE.slice(0, -1)}${c('.', 'font-weight:bold')}`)],
        },
      },
      leaves: { 'a new paragraph': { ...seed, after: page(undefined, '', p('More.')) } },
    },
    it,
  );
});

describe('an amount that the prompt does not give', () => {
  const indented = (by: string): string => page(undefined, `text-indent:${by}`);
  const exact = { ...seed, after: indented('1cm'), wrong: [indented('0.5cm')] };
  testDrafter(
    changedValueDrafter,
    {
      drafts: {
        'none at all': {
          ...exact,
          prompt: 'Indent the first line of the paragraph on borrowing.',
          right: [indented('0.5cm'), indented('2cm')],
          wrong: [indented('0.05cm'), indented('-1cm'), indented('9cm'), page(undefined, 'margin-left:1cm')],
        },
        'a measure': { ...exact, prompt: 'Indent the first line by 10 mm.' },
        'a convention': { ...exact, prompt: 'Give the first line the standard indent.' },
        'one that the seed has': {
          file,
          before: page(undefined, '', p('Old.', 'text-indent:1cm')),
          after: page(undefined, 'text-indent:1cm', p('Old.', 'text-indent:1cm')),
          prompt: 'One paragraph lacks its indent. Mend it.',
          wrong: [page(undefined, 'text-indent:2cm', p('Old.', 'text-indent:1cm'))],
        },
      },
      leaves: { 'a new paragraph': { ...seed, after: page(undefined, '', p('More.')) } },
    },
    it,
  );
});

describe('the words of a new text', () => {
  const withLine = (text: string): string => page(undefined, '', p(text));
  testDrafter(
    addedMemberDrafter,
    {
      drafts: {
        'its gist': {
          ...seed,
          after: withLine('Thank you to all 40 members.'),
          prompt: 'Add a sentence thanking the members.',
          right: [withLine('Many thanks to our 40 members!')],
          wrong: [
            withLine('Thank you to all 50 members.'),
            withLine('We have 40 members.'),
            withLine('No thanks to our 40 members.'),
            withLine('[Thank 40 members here]'),
          ],
        },
        'a denial': {
          ...seed,
          after: withLine('Tools are not for sale.'),
          prompt: 'Add a line saying that tools are not for sale.',
          wrong: [withLine('Tools are for sale.')],
        },
        'a full stop outside quotes': {
          ...seed,
          after: withLine('Call Ana.'),
          prompt: 'Add a line asking this: Call Ana.',
          right: [withLine('Call Ana')],
          wrong: [withLine('Call Ana today.')],
        },
        'a quote': { ...seed, after: withLine('Call Ana.'), prompt: 'Add "Call Ana."', wrong: [withLine('Call Ana')] },
      },
      leaves: { 'a changed look': { ...seed, after: marked('font-weight:bold') } },
    },
    it,
  );
});

describe('what comes along with an edit', () => {
  const headed = (style: string, props = ''): string => doc(p('Hours', props, style), p('Ten to four.'));
  const added = (...blocks: string[]): string => page(undefined, '', ...blocks);
  testDrafter(
    broughtAlongDrafter,
    {
      drafts: {
        'a blank line': {
          ...seed,
          after: added(p(''), p('Call Ana')),
          prompt: 'Add the paragraph "Call Ana" after the fee.',
          aside: ['it may come along with the edit'],
          right: [added(p('Call Ana')), added(p(''), p('Call Ana'), p(''))],
          wrong: [added(p('')), added(p('Call Ana'), p('Call Bo')), added(p(''), p(''), p(''), p(''), p('Call Ana'))],
        },
      },
      leaves: {
        'a blank line that is asked for': {
          ...seed,
          after: added(p(''), p('Call Ana')),
          prompt: 'Add an empty line and "Call Ana".',
        },
        'a stated level': { file, before: headed(''), after: headed('Heading 1'), prompt: 'Make "Hours" a Heading 1.' },
      },
    },
    it,
  );
  testDrafter(
    unaskedSpacingDrafter,
    {
      drafts: {
        'spacing beside a stated change': {
          ...seed,
          after: page(`Take six tools. ${FEE}`, 'margin-bottom:18pt'),
          prompt: 'Change five to six.',
          aside: ['the prompt does not ask for it'],
          right: [page(`Take six tools. ${FEE}`)],
          wrong: [page(undefined, 'margin-bottom:18pt')],
        },
      },
      leaves: {
        'spacing that loose words ask for': {
          ...seed,
          after: page(`Take six tools. ${FEE}`, 'margin-bottom:18pt'),
          prompt: 'Change five to six, and leave a gap there.',
        },
      },
    },
    it,
  );
});

describe('a loose word in a large edit', () => {
  const chapters = (colour: string, last = colour): string =>
    doc(...Array.from({ length: 40 }, (_, n) => p(c(`Chapter ${n}`, `color:${n === 39 ? last : colour}`))));
  testDrafter(
    wholeElementDrafter,
    {
      drafts: {
        'forty red lines': {
          file,
          before: chapters('000000'),
          after: chapters('ff0000'),
          prompt: 'Make every line red.',
          right: [chapters('c9211e')],
          wrong: [chapters('0000ff'), chapters('c9211e', '000000')],
        },
      },
      leaves: { 'a small edit': { ...seed, after: marked('font-weight:bold') } },
    },
    it,
  );
});
