import type { Element } from '../../../src/kernel/index.js';
import {
  childElements,
  element,
  isElement,
  normalizeSpace,
  ownText,
  wholeText,
} from '../../../src/toolkit/tree/elements.js';
import { fingerprint, present, textElement, type Attributes } from '../office/attributes.js';
import { centimetres } from './formatting.js';

/** In points. Hardly a letter fits in a narrower one. */
const NARROW_COLUMN = 14;
/** In points. Writers differ in a cell's insets and a table's indent, so only those far from the usual are shown. */
const WIDE_INSET = 45;
const TABLE_INDENTS = { least: -85, most: 370 };
const INDENTS = ['indent_left', 'indent_right', 'indent_first'];

/** Without the blank paragraphs that show nothing: those at the end, and those before a page break. */
export function settled(blocks: Element[]): Element[] {
  const kept: Element[] = [];
  let nothingFollows = true;
  for (const block of blocks.toReversed()) {
    if (nothingFollows && block.attributes.role === 'blank' && block.children.length === 0) continue;
    nothingFollows = block.name === 'page_break';
    kept.push(block);
  }
  return kept.reverse();
}

/** Applications put a tab or a space between a note's number and its text. */
export function note(kind: string, blocks: Element[]): Element {
  const [first, ...rest] = settled(blocks);
  const [run, ...others] = first ? childElements(first) : [];
  if (!first || run?.name !== 'run') return element(kind, {}, first ? [first, ...rest] : []);
  const text = ownText(run).replace(/^[ \t]+/, '');
  const opening = { ...first, children: text ? [{ ...run, children: [text] }, ...others] : others };
  return element(kind, {}, [opening, ...rest]);
}

/** An index's entries without their page numbers, which follow from the layout. */
export function index(blocks: Element[]): Element {
  const texts = blocks.map((block) => wholeText({ ...block, children: block.children.filter(isRun) }));
  const entries = texts.map((text) => normalizeSpace(text.replace(/\t[0-9ivxlc, ]*$/, ''))).filter(Boolean);
  return element(
    'index',
    {},
    entries.map((entry) => textElement('entry', {}, entry)),
  );
}

export interface CellLook {
  columns: number;
  rows: number;
  fill: string | undefined;
  verticalAlign?: string | undefined;
  /** In points, on any sides. */
  insets?: (number | undefined)[];
}

export function cell({ columns, rows, fill, verticalAlign, insets = [] }: CellLook, blocks: Element[]): Element {
  const attributes = present({
    column_span: columns > 1 ? String(columns) : '',
    row_span: rows > 1 ? String(rows) : '',
    fill: fill === '#ffffff' ? '' : fill,
    inset: centimetres(insets.find((inset = 0) => Math.abs(inset) > WIDE_INSET)),
    vertical_align: verticalAlign === 'middle' || verticalAlign === 'bottom' ? verticalAlign : '',
  });
  return element('cell', attributes, settled(blocks));
}

export interface RowLook {
  /** It is repeated at the top of each page. */
  isHeader?: boolean;
  /** Its height in points, as a minimum or whatever it holds. */
  least?: number | undefined;
  exactly?: number | undefined;
}

/** Cells are numbered, since nothing else names an empty one. */
export function tableRow(cells: Element[], { isHeader, least, exactly }: RowLook = {}): Element {
  const numbered = cells.map((one, place) => ({
    ...one,
    attributes: { column: String(place + 1), ...one.attributes },
  }));
  const heights = { least_height: least ? centimetres(least) : '', height: exactly ? centimetres(exactly) : '' };
  return element('row', present({ repeats: isHeader ? 'true' : '', ...heights }), numbered);
}

/** `widths` are the columns', in points. Which cell holds the line between two differs with every edit. */
export function table(
  rows: Element[],
  widths: (number | undefined)[],
  borders: boolean | undefined,
  indent = 0,
): Element {
  // Where two rows round an edge differently, the grid gets a column of under a point.
  const ofColumns = widths.flatMap((width = 0) => (width < 1 ? [] : width));
  const rooms = rows.flatMap((row) => roomsIn(row, widths));
  const narrowest = [...ofColumns, ...rooms].reduce((least, room) => Math.min(least, room), Infinity);
  const attributes = present({
    narrowest: narrowest < NARROW_COLUMN ? centimetres(narrowest) : '',
    indent: indent < TABLE_INDENTS.least || indent > TABLE_INDENTS.most ? centimetres(indent) : '',
    widths: widths.map((width) => centimetres(width ?? 0)).join(' '),
    borders: borders === undefined ? '' : String(borders),
  });
  return element('table', attributes, rows);
}

/** The points that each indented paragraph of a row has left for its text. */
function roomsIn(row: Element, widths: (number | undefined)[]): number[] {
  const cells = childElements(row);
  if (cells.length !== widths.length) return [];
  return cells.flatMap((one, place) =>
    childElements(one, 'paragraph').flatMap(({ attributes, children }) => {
      const indent = INDENTS.reduce((sum, field) => sum + Number(attributes[field] ?? 0), 0);
      return indent > 0 && children.length > 0 && widths[place] ? widths[place] - (indent * 72) / 2.54 : [];
    }),
  );
}

/** `lengths` are in points. An empty header or footer is none, but the page says where it leaves out one that others have. */
export function page(lengths: Record<string, number | undefined>, others: Attributes, margins: Element[]): Element {
  const sizes = Object.entries(lengths).map(([name, length]) => [name, centimetres(length)] as const);
  const orientation = (lengths.width ?? 0) > (lengths.height ?? 0) ? 'landscape' : 'portrait';
  const fill = others.fill === '#ffffff' ? '' : others.fill;
  const attributes = present({ ...Object.fromEntries(sizes), orientation, ...others, fill, ...gapsIn(margins) });
  return element(
    'page',
    attributes,
    margins.filter(({ children }) => children.length > 0),
  );
}

function gapsIn(margins: Element[]): Attributes {
  const gaps = ['header', 'footer'].map((tag) => {
    const own = margins.filter(({ name }) => name === tag);
    const blank = own.flatMap(({ attributes, children }) => (children.length === 0 && attributes.pages) || []);
    const isShown = own.some(({ attributes, children }) => !attributes.pages && children.length > 0);
    return [`no_${tag}_on`, isShown ? blank.sort().join(' ') : ''] as const;
  });
  return Object.fromEntries(gaps);
}

export function textDocument(properties: Element[], pages: Element[], blocks: Element[]): Element {
  const body = settled(blocks);
  const start = body.findIndex(({ name }) => name !== 'page_break');
  // A file that sets up no page still has one, which its first save describes.
  const implied = pages.length === 0 ? [page({}, { columns: '1' }, [])] : [];
  return element('document', {}, [...properties, ...distinct(pages), ...body.slice(Math.max(start, 0)), ...implied]);
}

export function distinct(members: Element[]): Element[] {
  return [...new Map(members.map((member) => [fingerprint(member), member])).values()];
}

function isRun(node: Element | string): boolean {
  return isElement(node) && node.name === 'run';
}
