import type { Element } from '../../src/kernel/index.js';
import { canonicalFormula } from '../../src/toolkit/sheets/formula.js';
import { childElements, descendants, wholeText } from '../../src/toolkit/tree/elements.js';
import { localName, lookUp } from '../shared/office/attributes.js';
import { hexColour } from '../shared/office/measures.js';
import { chart, POINT_TYPES, type Axis, type Series } from '../shared/spreadsheet/charts.js';
import { flag, type Settings } from '../shared/spreadsheet/formatting.js';
import { all, attributesAt, isOff, isOn, one, textAt } from './parts.js';

const LEGEND_SIDES = { l: 'left', t: 'top', b: 'bottom' };
const LABEL_POSITIONS = {
  t: 'above',
  b: 'below',
  l: 'left',
  r: 'right',
  ctr: 'center',
  inEnd: 'inside',
  inBase: 'base',
  outEnd: 'outside',
};
const LABELS = { showVal: 'value', showPercent: 'percent', showCatName: 'category' };
const TRENDS = { log: 'logarithmic', exp: 'exponential', poly: 'polynomial', movingAvg: 'moving-average' };

export function textIn(holder: Element | undefined): string {
  const paragraphs = holder ? descendants(holder, 'a:p') : [];
  return paragraphs.map((paragraph) => textAt(paragraph, 'r', 't')).join('\n');
}

export function chartOf(plot: Element, box: Settings): Element {
  const parts = all(plot, 'plotArea').flatMap((area) => childElements(area));
  const groups = parts.filter(({ name }) => name.endsWith('Chart'));
  const [xAxis, yAxis] = parts.filter(({ name }) => name.endsWith('Ax'));
  const [first] = groups;
  const grouping = attributesAt(first, 'grouping').val;
  const series = groups.flatMap((group) => all(group, 'ser').map((data) => seriesOf(data, group, first)));
  const legend = one(plot, 'legend');
  const settings = {
    type: typeOf(first),
    stacked: grouping === 'percentStacked' ? 'percent' : flag(grouping === 'stacked'),
    three_d: flag(groups.some(({ name }) => name.includes('3D'))),
    title: textIn(one(plot, 'title', 'tx')),
    x_title: textIn(one(xAxis, 'title', 'tx')),
    y_title: textIn(one(yAxis, 'title', 'tx')),
    legend: legend && (lookUp(LEGEND_SIDES, attributesAt(legend, 'legendPos').val) ?? 'right'),
    data_labels: flag(series.some(({ labels }) => labels?.some((label) => label !== 'category'))),
  };
  return chart({ ...settings, ...box }, series, { x: axisOf(xAxis), y: axisOf(yAxis) });
}

function typeOf(group: Element | undefined): string {
  const kind = localName(group?.name ?? '').replace(/(?:3D)?Chart$/, '');
  return kind === 'bar' && attributesAt(group, 'barDir').val !== 'bar' ? 'column' : kind;
}

function seriesOf(data: Element, group: Element, first: Element | undefined): Series {
  const type = typeOf(group);
  const labels = one(data, 'dLbls') ?? one(group, 'dLbls');
  const trends = all(data, 'trendline');
  const axes = (of: Element | undefined): string =>
    all(of, 'axId')
      .map(({ attributes }) => attributes.val)
      .join();
  return {
    name: rangeIn(one(data, 'tx')),
    values: rangeIn(one(data, 'val') ?? one(data, 'yVal')),
    categories: rangeIn(one(data, 'cat') ?? one(data, 'xVal')),
    type,
    ...(POINT_TYPES.includes(type) ? pointsOf(data) : paintOf(one(data, 'spPr'))),
    labels: Object.entries(LABELS).flatMap(([tag, word]) => (isOn(attributesAt(labels, tag).val) ? word : [])),
    labelPosition: lookUp(LABEL_POSITIONS, attributesAt(labels, 'dLblPos').val),
    trendLines: trends.map((trend) => {
      const { val = 'linear' } = attributesAt(trend, 'trendlineType');
      return lookUp(TRENDS, val) ?? val;
    }),
    trendEquation: trends.some((trend) => isOn(attributesAt(trend, 'dispEq').val)),
    errorBars: one(data, 'errBars') !== undefined,
    secondary: axes(group) !== axes(first),
  };
}

function paintOf(shape: Element | undefined): Pick<Series, 'color' | 'unseen'> {
  const colour = one(shape, 'solidFill', 'srgbClr');
  const isClear = Number(attributesAt(colour, 'alpha').val) < 10_000;
  return { color: hexColour(colour?.attributes.val), unseen: isClear || one(shape, 'noFill') !== undefined };
}

function pointsOf(data: Element): Pick<Series, 'color' | 'unseen' | 'marker' | 'line'> {
  const [stroke, dot] = [paintOf(one(data, 'spPr', 'ln')), paintOf(one(data, 'marker', 'spPr'))];
  const marker = attributesAt(data, 'marker', 'symbol').val ?? 'auto';
  const smooth = one(data, 'smooth');
  const line = stroke.unseen ? 'none' : smooth && !isOff(smooth.attributes.val) ? 'smooth' : 'straight';
  return { marker, line, color: stroke.color ?? dot.color, unseen: line === 'none' && marker === 'none' };
}

function axisOf(axis: Element | undefined): Axis | undefined {
  const scaling = one(axis, 'scaling');
  return (
    axis && {
      min: attributesAt(scaling, 'min').val,
      max: attributesAt(scaling, 'max').val,
      logarithmic: one(scaling, 'logBase') !== undefined,
      reversed: attributesAt(scaling, 'orientation').val === 'maxMin',
      hidden: isOn(attributesAt(axis, 'delete').val),
      gridLines: one(axis, 'majorGridlines') !== undefined,
    }
  );
}

function rangeIn(source: Element | undefined): string {
  const formula = (source ? descendants(source) : []).find(({ name }) => localName(name) === 'f');
  return canonicalFormula(wholeText(formula ?? ''));
}
