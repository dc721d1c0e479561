import type { Element } from '../../src/kernel/index.js';
import { childElements, descendants } from '../../src/toolkit/tree/elements.js';
import { hexColour, integer } from '../shared/office/measures.js';
import { cellName, COLUMNS } from '../../src/toolkit/sheets/addresses.js';
import { flag, measure, type Settings } from '../shared/spreadsheet/formatting.js';
import { canonicalFormula } from '../../src/toolkit/sheets/formula.js';
import { member } from '../shared/spreadsheet/members.js';
import { chartOf, textIn } from './charts.js';
import { all, attributesAt, decimal, isOn, one, relationshipId, textAt } from './parts.js';
import type { XlsxWorkbook } from './workbook.js';

const UNITS_PER_POINT = 12_700;

/** The charts, images and shapes of the sheet in `part`. */
export function drawingsOf(workbook: XlsxWorkbook, part: string): Element[] {
  const name = workbook.ooxml.related(part, 'drawing') ?? '';
  const root = workbook.ooxml.xml(name);
  const anchors = (root ? childElements(root) : []).filter((anchor) => anchor.name.endsWith('Anchor'));
  return anchors.map((anchor) => drawingOf(workbook, name, anchor));
}

function drawingOf({ ooxml, budget }: XlsxWorkbook, part: string, anchor: Element): Element {
  budget.steps(descendants(anchor).length);
  const box = boxOf(anchor);
  const plotId = relationshipId(attributesAt(anchor, 'graphicFrame', 'graphic', 'graphicData', 'chart'));
  const plot = one(ooxml.xml(ooxml.target(part, plotId) ?? ''), 'chart');
  if (plot) {
    budget.steps(descendants(plot).length);
    return chartOf(plot, box);
  }
  const picture = ooxml.target(part, relationshipId(attributesAt(anchor, 'pic', 'blipFill', 'blip'), 'embed'));
  if (picture !== undefined) return member('image', { hash: ooxml.hash(picture), ...box });
  const fill = hexColour(attributesAt(anchor, 'sp', 'spPr', 'solidFill', 'srgbClr').val);
  return member('shape', { text: textIn(anchor), fill, ...box });
}

function boxOf(anchor: Element): Settings {
  const length = (units: string | undefined): string | undefined => {
    const value = decimal(units);
    return value ? measure(value / UNITS_PER_POINT) : undefined;
  };
  const from = (name: string): number => Math.max(0, integer(textAt(anchor, 'from', name), 0));
  const offset = (end: string, name: string): number =>
    Math.round(integer(textAt(anchor, end, `${name}Off`), 0) / UNITS_PER_POINT);
  const size = descendants(anchor).find(({ attributes }) => 'cx' in attributes)?.attributes;
  const span = (name: string, usual: number): string | undefined => {
    const cells = integer(textAt(anchor, 'to', name), Infinity) - from(name);
    // Where no size is given, only a drawing that lies within one row or column says that it is small.
    return cells > 0 ? undefined : String(Math.min(usual, Math.max(1, offset('to', name) - offset('from', name))));
  };
  const position = one(anchor, 'pos')?.attributes;
  const hidden = flag(
    descendants(anchor).some(({ name, attributes }) => name.endsWith('cNvPr') && isOn(attributes.hidden)),
  );
  const place = position
    ? { x: length(position.x), y: length(position.y) }
    : { anchor: cellName(from('row'), from('col') % COLUMNS) };
  return { ...place, width: length(size?.cx) ?? span('col', 64), height: length(size?.cy) ?? span('row', 15), hidden };
}

export function sparklinesOf(worksheet: Element): Element[] {
  return all(worksheet, 'extLst', 'ext', 'sparklineGroups', 'sparklineGroup').flatMap((group) =>
    all(group, 'sparklines', 'sparkline').map((line) =>
      member('sparkline', {
        address: textAt(line, 'sqref'),
        type: group.attributes.type ?? 'line',
        values: canonicalFormula(textAt(line, 'f')).replaceAll('$', ''),
      }),
    ),
  );
}
