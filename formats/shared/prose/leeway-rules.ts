// The rules on what two right edits of a text or a slide may differ in, beyond a new member's open fields.
import type { ContentRule } from '../../../src/kernel/index.js';

const BODIES = ['document', 'section'];
const FRAMES = ['body', 'subtitle', 'text box', 'rectangle'];
const PLAIN_STYLES = ['body', 'caption', 'figure', 'illustration', 'table', 'quote', 'quotations', 'no spacing'];
const HEADING_WORDS = ['heading level', 'same look'];

export const LEEWAY_RULES: ContentRule[] = [
  { rule: 'role', at: ['paragraph', 'notes'], is: 'worded', fields: ['#text'] },
  {
    rule: 'role',
    at: 'run',
    is: 'emphasised',
    fields: ['bold', 'italic', 'underline', 'highlight', 'colour', 'font_size'],
  },
  { rule: 'role', at: 'comment', is: 'worded', fields: ['value'] },
  { rule: 'role', at: ['header/paragraph', 'footer/paragraph'], is: 'running_line' },
  { rule: 'role', at: 'field[@kind=sequence]', is: 'counter' },
  { rule: 'choice', at: 'paragraph', field: 'role', among: PLAIN_STYLES, words: ['style', 'same look'] },
  // A text box with a fill or a border is a rectangle.
  { rule: 'choice', at: 'shape[@role=text box]', field: 'role', among: ['text box', 'rectangle'] },
  { rule: 'choice', at: 'shape[>paragraph]', field: 'role', among: FRAMES, words: ['kind of frame'] },
  {
    rule: 'choice',
    at: 'paragraph[@role=heading]',
    field: 'level',
    among: ['1', '2', '3'],
    words: HEADING_WORDS,
    alone: true,
  },
  {
    rule: 'brings',
    at: 'paragraph[@role=heading]',
    when: ['role'],
    fields: ['space_before', 'space_after', 'line_spacing'],
    words: HEADING_WORDS,
  },
  {
    rule: 'brings',
    at: 'paragraph[@role=heading]',
    when: ['role'],
    of: 'run',
    fields: ['bold', 'italic', 'font', 'font_size', 'colour'],
    words: HEADING_WORDS,
  },
  // Word sets a header into the margin, and LibreOffice below it.
  { rule: 'brings', at: 'page', when: ['header'], fields: ['margin_top'], between: [0.5, 3.2], words: ['margin'] },
  { rule: 'brings', at: 'page', when: ['footer'], fields: ['margin_bottom'], between: [0.5, 3.2], words: ['margin'] },
  // A layout gives a slide's spacing as a share of the font's size.
  {
    rule: 'brings',
    at: 'shape/paragraph',
    when: ['font_size'],
    fields: ['space_before', 'space_after'],
    between: [0, 20],
  },
  // Each level of an outline has a size of its own, which only some writers take on.
  { rule: 'brings', at: 'shape/paragraph', when: ['level'], fields: ['space_before', 'space_after'], between: [0, 20] },
  { rule: 'brings', at: 'shape/paragraph', when: ['level'], of: 'run', fields: ['font_size'], between: [12, 32] },
  {
    rule: 'brings',
    at: 'paragraph',
    when: ['indent_left'],
    fields: ['indent_right'],
    between: [0, 4],
    words: ['left', 'right', 'only'],
  },
  ...(['space_before', 'space_after'] as const).map((field, index, both): ContentRule => ({
    rule: 'brings',
    at: BODIES.map((body) => `${body}/paragraph`),
    when: [field],
    fields: [both[1 - index]!],
    between: [0, 24],
    instead: true,
    words: ['after', 'before', 'above'],
  })),
  // A table's style stripes its rows anew, unless a save has written the stripes into the cells.
  { rule: 'brings', at: 'slide/table', when: ['row'], of: 'cell', fields: ['fill'], as_before: true },
  {
    rule: 'brings',
    at: BODIES,
    when: ['table', 'index', 'paragraph[!@role=blank][!@list]'],
    beside: { name: 'paragraph', attributes: { role: 'blank' }, child_count: 0 },
    words: ['blank', 'empty line', 'room'],
  },
  {
    rule: 'brings',
    at: BODIES,
    when: ['index'],
    beside: { name: 'paragraph', attributes: { role: 'contents heading' } },
  },
];
