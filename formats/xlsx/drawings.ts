import type { Element } from '../../src/kernel/index.js';
import { childElements, descendants, wholeText } from '../../src/toolkit/tree/elements.js';
import { localName } from '../shared/office/attributes.js';
import { hexColour, integer } from '../shared/office/measures.js';
import { cellName, COLUMNS } from '../shared/spreadsheet/addresses.js';
import { flag, measure, type Settings } from '../shared/spreadsheet/formatting.js';
import { canonicalFormula } from '../shared/spreadsheet/formula.js';
import { chart, member } from '../shared/spreadsheet/members.js';
import { all, attributesAt, decimal, isOn, one, relationshipId, textAt } from './parts.js';
import type { XlsxWorkbook } from './workbook.js';

const UNITS_PER_POINT = 12_700;
const LEGEND_SIDES = new Map([
  ['l', 'left'],
  ['t', 'top'],
  ['b', 'bottom'],
]);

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
  const size = descendants(anchor).find(({ attributes }) => 'cx' in attributes)?.attributes;
  const position = one(anchor, 'pos')?.attributes;
  const place = position
    ? { x: length(position.x), y: length(position.y) }
    : { anchor: cellName(from('row'), from('col') % COLUMNS) };
  return { ...place, width: length(size?.cx), height: length(size?.cy) };
}

function textIn(holder: Element | undefined): string {
  const paragraphs = holder ? descendants(holder, 'a:p') : [];
  return paragraphs.map((paragraph) => textAt(paragraph, 'r', 't')).join('\n');
}

function chartOf(plot: Element, box: Settings): Element {
  const parts = all(plot, 'plotArea').flatMap((area) => childElements(area));
  const groups = parts.filter(({ name }) => name.endsWith('Chart'));
  const [xAxis, yAxis] = parts.filter(({ name }) => name.endsWith('Ax'));
  const [first] = groups;
  const kind = localName(first?.name ?? '').replace(/(?:3D)?Chart$/, '');
  const grouping = attributesAt(first, 'grouping').val;
  const series = groups.flatMap((group) => all(group, 'ser'));
  const labels = [...groups, ...series].flatMap((holder) => [
    ...all(holder, 'dLbls', 'showVal'),
    ...all(holder, 'dLbls', 'showPercent'),
  ]);
  const legend = one(plot, 'legend');
  const settings = {
    type: kind === 'bar' && attributesAt(first, 'barDir').val !== 'bar' ? 'column' : kind,
    stacked: grouping === 'percentStacked' ? 'percent' : flag(grouping === 'stacked'),
    title: textIn(one(plot, 'title', 'tx')),
    x_title: textIn(one(xAxis, 'title', 'tx')),
    y_title: textIn(one(yAxis, 'title', 'tx')),
    legend: legend && (LEGEND_SIDES.get(attributesAt(legend, 'legendPos').val ?? '') ?? 'right'),
    data_labels: flag(labels.some(({ attributes }) => isOn(attributes.val))),
  };
  return chart(
    { ...settings, ...box },
    series.map((data) => ({
      name: rangeIn(one(data, 'tx')),
      values: rangeIn(one(data, 'val') ?? one(data, 'yVal')),
      categories: rangeIn(one(data, 'cat') ?? one(data, 'xVal')),
    })),
  );
}

function rangeIn(source: Element | undefined): string {
  const formula = (source ? descendants(source) : []).find(({ name }) => localName(name) === 'f');
  return canonicalFormula(wholeText(formula ?? ''));
}
