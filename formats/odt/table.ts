import type { Element } from '../../src/kernel/index.js';
import { childElements, firstChild } from '../../src/toolkit/tree/elements.js';
import { membersOf, present } from '../shared/office/attributes.js';
import { hexColour, integer, points } from '../shared/office/measures.js';
import { cell, table, tableRow } from '../shared/prose/blocks.js';
import { givenName } from '../shared/prose/shapes.js';
import { borderedSides } from './look.js';
import type { OdfText, Setting } from './text.js';

const GROUP = /^table:table-(?:header-rows|rows|row-group|header-columns|columns|column-group)$/;
const PADDINGS = ['table-cell', 'graphic'].flatMap((group) =>
  ['', '-left', '-top', '-right', '-bottom'].map((side) => `${group}/fo:padding${side}`),
);

/** A cell that another's span covers is left out. */
export function readTable(text: OdfText, source: Element, { shapeLook }: Setting): Element {
  const { styles, budget } = text;
  let borders = false;

  function readCell(member: Element, row: Element): Element[] {
    const { attributes } = member;
    const name = attributes['table:style-name'] ?? row.attributes['table:default-cell-style-name'];
    const properties = styles.properties('table-cell', name);
    const ofRow = styles.properties('table-row', row.attributes['table:style-name']);
    borders ||= borderedSides(properties, 'table-cell').length > 0;
    const drawn = properties['graphic/draw:fill'] === 'none' ? undefined : properties['graphic/draw:fill-color'];
    const look = {
      columns: integer(attributes['table:number-columns-spanned'], 1),
      rows: integer(attributes['table:number-rows-spanned'], 1),
      fill:
        hexColour(drawn ?? properties['table-cell/fo:background-color']) ??
        hexColour(ofRow['table-row/fo:background-color']),
      verticalAlign:
        properties['table-cell/style:vertical-align'] ?? properties['graphic/draw:textarea-vertical-align'],
      insets: PADDINGS.map((key) => points(properties[key])),
    };
    const setting = shapeLook ? { shapeLook: () => shapeLook(1).with('table-cell', name) } : {};
    const made = cell(look, text.blocks(childElements(member), setting));
    return budget.repeat(made, integer(attributes['table:number-columns-repeated'], 1));
  }

  const headers = membersOf(firstChild(source, 'table:table-header-rows')).length;
  const rows = grouped(source, 'table:table-row').flatMap((row, place) => {
    const cells = childElements(row, 'table:table-cell').flatMap((member) => readCell(member, row));
    const height = (key: string): number | undefined =>
      points(styles.properties('table-row', row.attributes['table:style-name'])[`table-row/style:${key}`]);
    // On a slide, the application sets each row's height from its text.
    const look = shapeLook
      ? {}
      : { isHeader: place < headers, least: height('min-row-height'), exactly: height('row-height') };
    return budget.repeat(tableRow(cells, look), integer(row.attributes['table:number-rows-repeated'], 1));
  });
  const widths = grouped(source, 'table:table-column')
    .flatMap((column) => budget.repeat(column, integer(column.attributes['table:number-columns-repeated'], 1)))
    .map(({ attributes }) => styles.properties('table-column', attributes['table:style-name']))
    .map((properties) => points(properties['table-column/style:column-width']));
  const indent = points(styles.properties('table', source.attributes['table:style-name'])['table/fo:margin-left']);
  const made = table(rows, widths, shapeLook ? undefined : borders, indent);
  return { ...made, attributes: present({ ...made.attributes, name: givenName(source.attributes['table:name']) }) };
}

function grouped(parent: Element, tag: string): Element[] {
  return childElements(parent).flatMap((member) =>
    member.name === tag ? [member] : GROUP.test(member.name) ? grouped(member, tag) : [],
  );
}
