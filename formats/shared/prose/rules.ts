import type { ContentRule } from '../../../src/kernel/index.js';
import { PROPERTY_RULES } from '../office/properties.js';
import { LEEWAY_RULES } from './leeway-rules.js';
import { LOOK_RULES } from './look-rules.js';

const PLACED = ['shape', 'image', 'chart', 'object', 'table'];
const BOX = ['x', 'y', 'width', 'height'];
const LENGTHS = [...BOX, 'anchor_x', 'indent_*', 'margin_*', 'tabs'];
const MEASURED = [...PLACED, 'paragraph', 'page', 'presentation'];
const COLOURS =
  'colour color coloured colored ' +
  'red green blue yellow orange purple pink brown grey gray black white teal navy lime gold cyan magenta violet indigo maroon';

/** What the author of a new member may choose, and the words of a prompt that take the choice away. */
const OPEN: [at: string | string[], fields: string[], words: string][] = [
  ['run', ['bold', 'bold_*'], 'bold'],
  ['run', ['italic', 'italic_*'], 'italic italics italicise italicize'],
  ['run', ['font', 'font_asian', 'font_complex'], 'font typeface'],
  [['run', 'field'], ['font_size', 'font_size_*'], 'pt point points larger smaller bigger'],
  [['run', 'field'], ['colour'], COLOURS],
  ['run', ['letter_*'], 'spacing'],
  ['paragraph', ['align'], 'align aligned alignment centre center centred centered justify justified'],
  ['paragraph', ['indent_*', 'tabs'], 'indent indented indentation tab'],
  ['paragraph', ['space_*', 'line_spacing'], 'spacing spaced'],
  ['paragraph', ['numbering'], 'roman letters lettered'],
  ['shape/paragraph', ['role', 'list', 'level'], 'bullet bullets bulleted lists numbered point points item'],
  ['cell', ['fill', 'vertical_align'], `shade shaded shading fill background ${COLOURS}`],
  ['table', ['borders'], 'border borders'],
  ['row', ['height', 'least_height'], 'height'],
  ['row', ['repeats'], 'repeat'],
  ['shape', ['vertical_align'], 'vertically'],
  ['shape', ['inset_*'], 'inset padding'],
  ['shape', ['fill', 'fill_opacity'], `fill filled background ${COLOURS}`],
  ['shape', ['line', 'line_width'], 'border outline stroke'],
  [PLACED, [...BOX, 'anchor_x', 'name', 'alt'], ''],
  [PLACED, ['wrap'], 'wrap wrapped anchor anchored inline'],
  [PLACED, ['align'], 'align aligned centre center centred centered left right'],
  ['chart', ['#text'], 'title naming series axis label legend'],
  ['field', ['format'], 'format roman'],
  [['comment', 'bookmark'], ['on'], ''],
  ['section', ['name'], ''],
  ['slide', ['name'], ''],
  ['slide', ['background'], 'background'],
  ['slide', ['transition', 'advance'], 'transition advance'],
  ['slide', ['footer', 'date', 'slide_number'], 'footer'],
];

/** The rules of text documents and slides, whatever their format. */
export const PROSE_RULES: ContentRule[] = [
  ...PROPERTY_RULES,
  { rule: 'derived', at: 'slide', fields: ['title'], reason: "it repeats the text of the slide's title" },
  { rule: 'derived', at: 'cell', fields: ['column'], reason: 'it follows from the order of the cells' },
  { rule: 'derived', at: 'comment', fields: ['author'], reason: 'the application signs a comment' },
  {
    rule: 'derived',
    at: 'table',
    fields: ['widths', 'width', 'height'],
    reason: 'the application fits a table to its content',
  },
  { rule: 'derived', at: 'shape', fields: ['fits'], reason: "it says which of the shape's sizes are computed" },
  { rule: 'derived', at: 'shape[@fits]', fields: ['height'], reason: 'the shape grows with its text' },
  { rule: 'derived', at: 'shape[@fits=both]', fields: ['x', 'width'], reason: 'the shape grows with its text' },
  {
    rule: 'optional',
    at: 'field[@kind=sequence]',
    words: ['automatic numbering'],
    reason: "a caption's number may be typed",
  },
  { rule: 'identify', at: 'bookmark', by: ['name'], reason: 'a bookmark is known by its name' },
  {
    rule: 'identify',
    at: ['shape[@role=title]', 'shape[@role=subtitle]'],
    by: ['role'],
    label: '{role}',
    reason: 'a slide has one',
  },
  { rule: 'identify', at: ['master', 'notes'], by: [], reason: 'there is at most one' },
  {
    rule: 'unordered',
    at: ['bookmark', 'comment', 'paragraph/*[@wrap]', 'master/*', 'document/page'],
    reason: 'where it stands among its neighbours is not shown',
  },
  { rule: 'numeric', at: MEASURED, fields: LENGTHS, tolerance: 0.03, reason: 'lengths drift as units are converted' },
  {
    rule: 'numeric',
    at: ['paragraph', 'shape'],
    fields: ['space_*', 'line_width'],
    tolerance: 0.15,
    reason: 'lengths drift as units are converted',
  },
  {
    rule: 'unit',
    at: MEASURED,
    fields: LENGTHS,
    units: { cm: 1, mm: 0.1, inch: 2.54, inches: 2.54, pt: 2.54 / 72 },
    reason: 'lengths are in centimetres',
  },
  { rule: 'role', at: 'paragraph', is: 'paragraph' },
  { rule: 'role', at: 'paragraph[!@level][!@list][!@role=*title]', is: 'styled', fields: ['role'] },
  {
    rule: 'role',
    at: ['paragraph[@list]', ...['list', 'bullet', 'item'].map((word) => `paragraph[@role=*${word}*]`)],
    is: 'list_item',
  },
  { rule: 'role', at: PLACED.filter((tag) => tag !== 'table'), is: 'embedded' },
  { rule: 'heading', at: 'paragraph[@role=heading]', reason: 'a heading starts a section' },
  {
    rule: 'box',
    // A placeholder is mostly empty space, and what lies over it doesn't belong to it.
    at: PLACED.map((tag) => `slide/${tag}[!@role=title][!@role=subtitle][!@role=body]`),
    x: 'x',
    y: 'y',
    width: 'width',
    height: 'height',
    reason: 'later shapes are drawn in front',
  },
  {
    rule: 'pinned',
    at: ['run', 'field', 'footnote', 'endnote', 'page_break', 'column_break', 'cell'],
    reason: 'it means something else in any other place',
  },
  ...OPEN.map(([at, fields, words]): ContentRule => {
    const reason = 'whoever adds it may choose this, unless the prompt speaks of it';
    return { rule: 'open', at, fields, ...(words ? { words: words.split(' ') } : {}), reason };
  }),
  ...LOOK_RULES,
  ...LEEWAY_RULES,
];
