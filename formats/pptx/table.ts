import type { Element } from '../../src/kernel/index.js';
import { childElements, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { attributesAt, lookUp, membersOf, type Attributes } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import { mixed } from '../shared/ooxml/colours.js';
import { emuPoints, fillIn, isSet } from '../shared/ooxml/drawing.js';
import { cell, table, tableRow } from '../shared/prose/blocks.js';
import type { SlidePart } from './shapes.js';
import { readText } from './text.js';

/** Medium Style 2, which every new table gets. Files name it without defining it, and a save writes it out. */
const USUAL_STYLE = '{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}';

export function readTable(part: SlidePart, source: Element): Element {
  const rows = childElements(source, 'a:tr').map((row, place) => {
    const ofStyle = usualLook(part, firstChild(source, 'a:tblPr'), place);
    const cells = childElements(row, 'a:tc').filter(
      ({ attributes }) => !isSet(attributes.hMerge) && !isSet(attributes.vMerge),
    );
    return tableRow(cells.map((member) => readCell(part, member, ofStyle)));
  });
  const widths = membersOf(firstChild(source, 'a:tblGrid')).map(({ attributes }) => emuPoints(attributes.w));
  return table(rows, widths, undefined);
}

function readCell(part: SlidePart, source: Element, { fill: below, ...given }: Attributes): Element {
  const fill = fillIn(firstChild(source, 'a:tcPr'), part.palette) ?? below;
  const look = {
    columns: integer(source.attributes.gridSpan, 1),
    rows: integer(source.attributes.rowSpan, 1),
    fill: fill === 'none' ? undefined : fill,
    verticalAlign: lookUp({ ctr: 'middle', b: 'bottom' }, attributesAt(source, 'a:tcPr').anchor),
    insets: ['marL', 'marT', 'marR', 'marB'].map((side) => emuPoints(attributesAt(source, 'a:tcPr')[side])),
  };
  return cell(look, readText(part, firstChild(source, 'a:txBody'), [{ levels: part.defaultText }, { given }]));
}

function usualLook({ palette }: SlidePart, properties: Element | undefined, row: number): Attributes {
  if (!properties || wholeText(firstChild(properties, 'a:tableStyleId') ?? '') !== USUAL_STYLE) return {};
  const accent = palette.get('accent1') ?? '#000000';
  const hasHeading = isSet(properties.attributes.firstRow);
  if (hasHeading && row === 0) return { fill: accent, colour: palette.get('lt1') ?? '#ffffff' };
  const isBand = isSet(properties.attributes.bandRow) && row % 2 === (hasHeading ? 1 : 0);
  return { fill: mixed(accent, 1, isBand ? 0.4 : 0.2) };
}
