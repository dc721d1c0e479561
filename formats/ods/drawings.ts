import type { Element } from '../../src/kernel/index.js';
import { childElements, descendants, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { OdfStyles } from '../shared/odf/styles.js';
import { localName } from '../shared/office/attributes.js';
import { hexColour, points } from '../shared/office/measures.js';
import { flag, measure, type Settings } from '../shared/spreadsheet/formatting.js';
import { chart, member, pictureHash } from '../shared/spreadsheet/members.js';
import { odfRanges } from './formula.js';
import { textOf } from './text.js';
import type { OdsWorkbook } from './workbook.js';

const CHART_TYPES = new Map([
  ['circle', 'pie'],
  ['ring', 'doughnut'],
  ['filled-radar', 'radar'],
]);
const LEGEND_SIDES = new Map([
  ['start', 'left'],
  ['end', 'right'],
]);

/** The charts, images and shapes in a cell, or with no `anchor` those placed on the page. */
export function drawingsOf(workbook: OdsWorkbook, holder: Element, anchor?: string): Element[] {
  return childElements(holder).flatMap((drawing) => {
    if (drawing.name === 'draw:a') return drawingsOf(workbook, drawing, anchor);
    if (!drawing.name.startsWith('draw:')) return [];
    const length = (name: string): string | undefined => measure(points(drawing.attributes[`svg:${name}`]));
    const place = anchor ? { anchor } : { x: length('x'), y: length('y') };
    return [drawingOf(workbook, drawing, { ...place, width: length('width'), height: length('height') })];
  });
}

function drawingOf(workbook: OdsWorkbook, drawing: Element, box: Settings): Element {
  const { odf, styles, budget } = workbook;
  const [object, image] = [firstChild(drawing, 'draw:object'), firstChild(drawing, 'draw:image')];
  const embedded =
    object && (firstChild(object, 'office:document') ?? odf.archive.xml(`${entryOf(object)}/content.xml`));
  if (embedded) budget.steps(descendants(embedded).length);
  const plot = firstChild(embedded, 'office:body', 'office:chart', 'chart:chart');
  if (plot) return chartOf(workbook, plot, new OdfStyles({ ...odf, styles: undefined }, embedded), box);
  if (image && !object) {
    const data = firstChild(image, 'office:binary-data');
    const hash = data ? pictureHash(wholeText(data)) : (odf.archive.hash(entryOf(image)) ?? entryOf(image));
    return member('image', { hash, ...box });
  }
  const look = styles.all.properties('graphic', drawing.attributes['draw:style-name']);
  return member('shape', {
    text: [drawing, ...descendants(drawing)].map((part) => textOf(part, budget)).join(''),
    fill: look['graphic/draw:fill'] === 'none' ? undefined : hexColour(look['graphic/draw:fill-color']),
    ...box,
  });
}

function entryOf({ attributes }: Element): string {
  return (attributes['xlink:href'] ?? '').replace(/^\.\/|\/$/g, '');
}

function chartOf({ budget }: OdsWorkbook, plot: Element, styles: OdfStyles, box: Settings): Element {
  const area = firstChild(plot, 'chart:plot-area') ?? plot;
  const isOn = (part: Element, name: string): boolean =>
    !['none', 'false'].includes(
      styles.properties('chart', part.attributes['chart:style-name'])[`chart/chart:${name}`] ?? 'none',
    );
  const range = (part: Element | undefined, name = 'table:cell-range-address'): string =>
    odfRanges(part?.attributes[name]);
  const axisTitle = (dimension: string): string => {
    const axis = childElements(area, 'chart:axis').find(
      ({ attributes }) => attributes['chart:dimension'] === dimension,
    );
    return textOf(firstChild(axis, 'chart:title'), budget);
  };
  const kind = localName(plot.attributes['chart:class'] ?? '');
  const legend = firstChild(plot, 'chart:legend');
  const side = legend?.attributes['chart:legend-position'] ?? 'end';
  const series = childElements(area, 'chart:series');
  const categories = range(descendants(area, 'chart:categories')[0]);
  const settings = {
    type: kind === 'bar' && !isOn(area, 'vertical') ? 'column' : (CHART_TYPES.get(kind) ?? kind),
    stacked: isOn(area, 'percentage') ? 'percent' : flag(isOn(area, 'stacked')),
    title: textOf(firstChild(plot, 'chart:title'), budget),
    subtitle: textOf(firstChild(plot, 'chart:subtitle'), budget),
    x_title: axisTitle('x'),
    y_title: axisTitle('y'),
    legend: legend && (LEGEND_SIDES.get(side) ?? side),
    data_labels: flag(series.some((one) => isOn(one, 'data-label-number'))),
  };
  return chart(
    { ...settings, ...box },
    series.map((one) => ({
      name: range(one, 'chart:label-cell-address'),
      values: range(one, 'chart:values-cell-range-address'),
      categories: range(firstChild(one, 'chart:domain')) || categories,
    })),
  );
}
