import type { Element } from '../../src/kernel/index.js';
import { childElements, firstChild } from '../../src/toolkit/tree/elements.js';
import { attributesAt, membersOf, type Attributes } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import { cell, table, tableRow, type RowLook } from '../shared/prose/blocks.js';
import { contentOf } from './content.js';
import { isLine, isOn, shadingOf, twips, valueOf } from './properties.js';
import type { DocxText } from './text.js';

/** The switches of `w:tblLook`, with their bits in its older form. */
const LOOK_BITS = {
  firstRow: 0x20,
  lastRow: 0x40,
  firstColumn: 0x80,
  lastColumn: 0x100,
  noHBand: 0x200,
  noVBand: 0x400,
};
type Switches = Set<string>;
type Span = { columns: number; rows: number };

export function readTable(text: DocxText, source: Element): Element {
  const direct = firstChild(source, 'w:tblPr');
  const chain = text.styles.chain('table', valueOf(direct, 'w:tblStyle'));
  const tableProperties = [...chain.map((style) => firstChild(style, 'w:tblPr')), direct];
  const switches = switchesOf(attributesAt(direct, 'w:tblLook'));
  const sourceRows = contentOf(source).filter(({ name }) => name === 'w:tr');
  const grid = sourceRows
    .map((row) => contentOf(row).filter(({ name }) => name === 'w:tc'))
    // The reader may give equal cells as one object, and each must count for itself.
    .map((cells) => cells.map((member) => ({ ...member })));
  const widths = membersOf(firstChild(source, 'w:tblGrid'), 'w:gridCol').map(({ attributes }) =>
    twips(attributes['w:w']),
  );
  const spans = spansOf(grid, widths);
  const regions = new Map<string, [Element[], Attributes]>();
  let borders = hasLines([...chain, source].map((holder) => firstChild(holder, 'w:tblPr', 'w:tblBorders')));

  function readCell(member: Element, conditions: string[]): Element[] {
    const span = spans.get(member);
    if (!span) return [];
    const [layers, ofTable] = regions.get(conditions.join()) ?? styleOfRegion(text, chain, conditions);
    regions.set(conditions.join(), [layers, ofTable]);
    const own = firstChild(member, 'w:tcPr');
    const all = [...layers.map((layer) => firstChild(layer, 'w:tcPr')), own];
    borders ||= hasLines([firstChild(own, 'w:tcBorders')]);
    const fill = all.map(shadingOf).findLast((colour) => colour !== undefined);
    const verticalAlign = valueOf(own, 'w:vAlign')?.replace('center', 'middle');
    const margins = [firstChild(own, 'w:tcMar'), ...tableProperties.map((one) => firstChild(one, 'w:tblCellMar'))];
    const insets = margins.flatMap((one) => membersOf(one)).map(({ attributes }) => twips(attributes['w:w']));
    return [cell({ ...span, fill, verticalAlign, insets }, text.blocks(member, ofTable))];
  }

  const rows = grid.map((cells, row) => {
    const made = cells.flatMap((member, column) =>
      readCell(member, conditionsAt(switches, [row, grid.length], [column, cells.length])),
    );
    return tableRow(made, rowLook(firstChild(sourceRows[row], 'w:trPr')));
  });
  const indent = tableProperties.map((one) => attributesAt(one, 'w:tblInd')['w:w']).findLast(Boolean);
  return table(rows, widths, borders, twips(attributesAt(direct, 'w:tblpPr')['w:tblpX'] ?? indent));
}

function rowLook(properties: Element | undefined): RowLook {
  const { 'w:val': height, 'w:hRule': rule } = attributesAt(properties, 'w:trHeight');
  return { isHeader: isOn(properties, 'w:tblHeader'), [rule === 'exact' ? 'exactly' : 'least']: twips(height) };
}

function hasLines(layers: (Element | undefined)[]): boolean {
  return membersOf(layers.findLast(Boolean)).some(isLine);
}

/** What each cell covers. One that only continues the cell above is not listed. */
function spansOf(grid: Element[][], widths: (number | undefined)[]): Map<Element, Span> {
  const spans = new Map<Element, Span>();
  const above = new Map<number, Span>();
  // Where two rows round an edge differently, the grid gets a column too thin to see.
  const slivers = [0];
  for (const width of widths) slivers.push((slivers.at(-1) ?? 0) + (width && width < 1 ? 1 : 0));
  const sliversBefore = (column: number): number => slivers[Math.min(column, widths.length)] ?? 0;
  for (const cells of grid) {
    let column = 0;
    for (const member of cells) {
      const end = column + Math.max(integer(valueOf(firstChild(member, 'w:tcPr'), 'w:gridSpan'), 1), 1);
      const merge = firstChild(member, 'w:tcPr', 'w:vMerge');
      const continued = merge && merge.attributes['w:val'] !== 'restart' ? above.get(column) : undefined;
      const span = continued ?? { columns: end - column - sliversBefore(end) + sliversBefore(column), rows: 0 };
      if (!continued) spans.set(member, span);
      span.rows++;
      above.set(column, span);
      column = end;
    }
  }
  return spans;
}

function switchesOf(look: Attributes): Switches {
  const bits = /^[0-9a-fA-F]{1,4}$/.test(look['w:val'] ?? '') ? parseInt(look['w:val'] ?? '', 16) : 0x4a0;
  const isSet = ([name, bit]: [string, number]): boolean =>
    ['1', 'true'].includes(look[`w:${name}`] ?? String((bits & bit) > 0));
  return new Set(
    Object.entries(LOOK_BITS)
      .filter(isSet)
      .map(([name]) => name),
  );
}

/** The parts of a table style that apply to a cell, weakest first. */
function conditionsAt(on: Switches, [row, rows]: [number, number], [column, columns]: [number, number]): string[] {
  const band = (place: number, skipsFirst: boolean): number => ((place + (skipsFirst ? 1 : 0)) % 2) + 1;
  const [isTop, isLeft] = [on.has('firstRow') && row === 0, on.has('firstColumn') && column === 0];
  return [
    on.has('noVBand') || isLeft ? '' : `band${band(column, on.has('firstColumn'))}Vert`,
    on.has('noHBand') || isTop ? '' : `band${band(row, on.has('firstRow'))}Horz`,
    isLeft ? 'firstCol' : '',
    on.has('lastColumn') && column === columns - 1 ? 'lastCol' : '',
    isTop ? 'firstRow' : '',
    on.has('lastRow') && row === rows - 1 ? 'lastRow' : '',
  ].filter(Boolean);
}

function styleOfRegion(text: DocxText, chain: Element[], conditions: string[]): [Element[], Attributes] {
  const parts = chain.flatMap((style) => childElements(style, 'w:tblStylePr'));
  const conditional = conditions.flatMap((name) => parts.filter(({ attributes }) => attributes['w:type'] === name));
  const layers = [...chain, ...conditional];
  return [layers, layers.reduce<Attributes>((below, layer) => ({ ...below, ...text.styles.stated(layer) }), {})];
}
