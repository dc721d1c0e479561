import type { Element } from '../../src/kernel/index.js';
import { childElements, descendants, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { cellName, parseArea } from '../../src/toolkit/sheets/addresses.js';
import { flag, type Settings } from '../shared/spreadsheet/formatting.js';
import { chart, POINT_TYPES } from '../shared/spreadsheet/charts.js';
import { member, pictureHash } from '../shared/spreadsheet/members.js';
import type { Sheet } from '../shared/spreadsheet/sheet.js';
import { listed } from '../shared/spreadsheet/walks.js';
import { enumWord, gnumericFormula, isOn } from './parts.js';

const CHART_TYPES = new Map([
  ['barcol', 'column'],
  ['xy', 'scatter'],
  ['ring', 'doughnut'],
]);

const TRENDS = new Map([
  ['lin', 'linear'],
  ['logfitcurve', 'logarithmic'],
  ['log', 'logarithmic'],
  ['exp', 'exponential'],
  ['polynom', 'polynomial'],
  ['movingavg', 'moving-average'],
]);

/** The hashes of the workbook's pictures, by name. */
export function picturesOf(workbook: Element): Map<string, string> {
  return new Map(
    listed(workbook, 'GODoc').map((image) => [image.attributes.name ?? '', pictureHash(wholeText(image))]),
  );
}

/** Comments, charts, images and shapes. */
export function readObjects(source: Element, sheet: Sheet, pictures: Map<string, string>): void {
  for (const object of listed(source, 'gnm:Objects')) {
    const { top = 0, left = 0 } = parseArea(object.attributes.ObjectBound) ?? {};
    const anchor = cellName(top, left);
    const content = firstChild(object, 'Content');
    if (object.name === 'gnm:CellComment') sheet.addComment(top, left, object.attributes.Text ?? '');
    else if (object.name === 'gnm:SheetObjectGraph') sheet.members.push(chartOf(object, anchor));
    else if (object.name === 'gnm:SheetObjectImage' && content) {
      const hash = pictures.get(content.attributes.name ?? '') ?? pictureHash(wholeText(content));
      sheet.members.push(member('image', { hash, anchor }));
    } else sheet.members.push(member('shape', { text: object.attributes.Label, anchor }));
  }
}

function chartOf(graph: Element, anchor: string): Element {
  const withRole = (holder: Element | undefined, role: string): Element[] =>
    (holder ? descendants(holder, 'GogObject') : []).filter(({ attributes }) => attributes.role === role);
  const text = (holder: Element | undefined, role: string): string =>
    dimension(withRole(holder, role)[0], '0').replace(/^"|"$/g, '');
  const [[plot], [legend]] = [withRole(graph, 'Plot'), withRole(graph, 'Legend')];
  const kind = enumWord(plot?.attributes.type, 'Gog').replace('plot', '');
  const grouping = property(plot, 'type');
  const settings: Settings = {
    type: kind === 'barcol' && isOn(property(plot, 'horizontal')) ? 'bar' : (CHART_TYPES.get(kind) ?? kind),
    stacked: grouping === 'as_percentage' ? 'percent' : flag(grouping === 'stacked'),
    title: text(graph, 'Title'),
    x_title: text(withRole(graph, 'X-Axis')[0], 'Label'),
    y_title: text(withRole(graph, 'Y-Axis')[0], 'Label'),
    legend: legend && (property(legend, 'compass') || 'right'),
    data_labels: flag(withRole(graph, 'Data labels').length > 0),
    anchor,
  };
  const series = withRole(graph, 'Series').map((one) => ({
    name: dimension(one, '-1'),
    values: dimension(one, '1'),
    categories: dimension(one, '0'),
    labels: withRole(one, 'Data labels').map(() => 'value'),
    trendLines: [...withRole(one, 'Regression curve'), ...withRole(one, 'Trend line')].map(({ attributes }) => {
      const curve = enumWord(attributes.type, 'Gog').replace('regcurve', '');
      return TRENDS.get(curve) ?? curve;
    }),
    ...(POINT_TYPES.includes(settings.type ?? '') && pointsOf(one, plot)),
  }));
  return chart(settings, series);
}

function pointsOf(series: Element, plot: Element | undefined): { marker: string; line: string } {
  const isOff = (name: string): boolean => /^(?:false|0)$/i.test(property(plot, `default-style-has-${name}`));
  const { shape = 'auto', 'auto-shape': isAutomatic = '1' } = descendants(series, 'marker')[0]?.attributes ?? {};
  const isSmooth = property(series, 'interpolation').includes('spline');
  return {
    marker: isOn(isAutomatic) ? (isOff('markers') ? 'none' : 'auto') : shape,
    line: isOff('lines') ? 'none' : isSmooth ? 'smooth' : 'straight',
  };
}

function property(holder: Element | undefined, name: string): string {
  return wholeText(
    holder ? (childElements(holder, 'property').find(({ attributes }) => attributes.name === name) ?? '') : '',
  );
}

function dimension(holder: Element | undefined, id: string): string {
  return gnumericFormula(wholeText(listed(holder, 'data').find(({ attributes }) => attributes.id === id) ?? ''));
}
