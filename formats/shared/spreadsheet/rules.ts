import type { ContentRule, Fields, Pattern } from '../../../src/kernel/index.js';
import { PROPERTY_RULES } from '../office/properties.js';
import { LOOK_RULES } from './look-rules.js';

const BY_ADDRESS = ['cell', 'comment'];
const LINES = ['row', 'column'];
const BY_RANGE = ['format', 'merge', 'filter'];
const RANGE_RULES = ['validation', 'condition'];
const DRAWINGS = ['chart', 'image', 'shape'];
const LENGTHS = ['width', 'height', 'column_width', 'x', 'y', 'margins', 'paper', 'indent'];

/** The fields that the author of a new member chooses, each group with the words by which a prompt asks for it. */
function open(at: Pattern, reason: string, groups: [fields: Fields, words: string][]): ContentRule[] {
  return groups.map(([fields, words]) => ({ rule: 'open', at, fields, words: words.split(' '), reason }));
}

/** The rules of every workbook format. */
export const WORKBOOK_RULES: ContentRule[] = [
  { rule: 'identify', at: 'sheet', by: ['name'], label: '{name}', reason: 'a sheet is known by its name' },
  {
    rule: 'identify',
    at: 'cell',
    by: ['address'],
    fixed: true,
    label: '{address}',
    join: '!',
    reason: 'a cell is known by its address',
  },
  {
    rule: 'identify',
    at: ['comment', 'sparkline', ...LINES],
    by: ['address'],
    fixed: true,
    reason: 'it is known by its place',
  },
  { rule: 'identify', at: BY_RANGE, by: ['range'], fixed: true, reason: 'it is known by its range' },
  {
    rule: 'identify',
    at: RANGE_RULES,
    by: ['range', 'test', 'formula'],
    reason: 'a rule is known by its range and test',
  },
  { rule: 'identify', at: 'name', by: ['name'], reason: 'a named range is known by its name' },
  {
    rule: 'unordered',
    at: ['sheet/*', 'name', 'other'],
    reason: 'what a sheet holds is placed by address, not by order',
  },
  { rule: 'pinned', at: [...BY_ADDRESS, ...LINES, ...BY_RANGE], reason: 'its address is its place' },
  { rule: 'derived', at: 'cell', fields: ['result'], reason: 'the application computes a formula’s result' },
  {
    rule: 'spelling',
    at: ['cell', 'name'],
    fields: ['formula'],
    ignore: '$',
    reason: 'a reference names the same cells with or without $',
  },
  {
    rule: 'numeric',
    at: ['sheet', 'cell', 'format', ...LINES],
    fields: LENGTHS,
    tolerance: 1,
    reason: 'lengths drift between units',
  },
  {
    rule: 'numeric',
    at: DRAWINGS,
    fields: LENGTHS,
    tolerance: 3,
    reason: 'a drawing’s size follows the cells under it',
  },
  {
    rule: 'unit',
    at: ['sheet', ...LINES, ...DRAWINGS],
    fields: LENGTHS,
    units: { cm: 72 / 2.54, mm: 72 / 25.4, inch: 72, in: 72, pt: 1, pixel: 0.75 },
    reason: 'lengths are in points',
  },
  ...open('cell', 'the application copies or guesses a new cell’s format', [
    [['number_format'], 'format formatted currency percent percentage decimal decimals'],
    [['bold'], 'bold'],
    [['italic'], 'italic italics'],
    [['underline'], 'underline underlined'],
    [['strike'], 'strike strikethrough struck'],
    [['font', 'font_size', 'position'], 'font superscript subscript'],
    [['color', 'fill', 'pattern'], 'color colour colored coloured background highlight highlighted shade shaded'],
    [['align', 'valign', 'indent', 'rotation', 'shrink'], 'align aligned centre centred center centered indent rotate'],
    [['wrap'], 'wrap wrapped'],
    [['border_*', 'diagonal'], 'border borders'],
    [['locked', 'formula_hidden'], 'lock locked unlock unlocked protect'],
    [['link'], 'link hyperlink'],
  ]),
  ...open('sheet', 'a new sheet takes its set-up from the application or from its neighbour', [
    [['orientation', 'paper', 'margins', 'scale', 'fit', 'centred', 'print_grid'], 'print page landscape portrait'],
    [['page_header', 'page_footer'], 'footer'],
    [['column_width'], 'width wide'],
  ]),
  {
    rule: 'open',
    at: 'sheet',
    fields: ['name'],
    reason: 'a new sheet may keep the name that the application gives it',
  },
  {
    rule: 'open',
    at: 'workbook',
    fields: ['font', 'font_size'],
    words: ['font'],
    reason: 'it is the application’s default',
  },
  {
    rule: 'optional',
    at: LINES.map((tag) => `sheet/${tag}`),
    words: ['width', 'wide', 'widen', 'height', 'tall', 'hide', 'hidden', 'group'],
    reason: 'the author of a new sheet fits its rows and columns',
  },
  ...open(DRAWINGS, 'the author of a drawing chooses its place and looks', [
    [['anchor', 'x', 'y'], 'anchor anchored'],
    [['width', 'height'], 'size width height wide tall'],
    [['legend'], 'legend'],
    [['series_names'], 'legend series'],
    [['data_labels'], 'labels'],
  ]),
  ...open('validation', 'the author of a validation chooses its messages', [
    [['message', 'error'], 'message help'],
    [['on_error'], 'reject rejects rejected refuse refuses warn warning'],
    [['allow_blank'], 'blank blanks'],
  ]),
  ...LOOK_RULES,
  ...PROPERTY_RULES,
];
