import type { Element } from '../../src/kernel/index.js';
import { childElements, descendants, firstChild } from '../../src/toolkit/tree/elements.js';
import type { OdfStyles } from '../shared/odf/styles.js';
import { localName, lookUp } from '../shared/office/attributes.js';
import { fraction, hexColour } from '../shared/office/measures.js';
import type { Budget } from '../shared/spreadsheet/budget.js';
import { chart, POINT_TYPES, type Axis, type Series } from '../shared/spreadsheet/charts.js';
import { flag, type Settings } from '../shared/spreadsheet/formatting.js';
import { odfRanges } from './formula.js';
import { textOf } from './text.js';

const CHART_TYPES = { circle: 'pie', ring: 'doughnut', 'filled-radar': 'radar' };
const LEGEND_SIDES = { start: 'left', end: 'right' };
const LABEL_POSITIONS = { top: 'above', bottom: 'below', 'near-origin': 'base', 'avoid-overlap': '' };
const MARKERS = { 'arrow-up': 'triangle', 'horizontal-bar': 'dash' };

/** Reads a chart's own document. A series has the plot area's settings unless it has its own. */
export class ChartReader {
  private readonly area: Element;

  constructor(
    private readonly plot: Element,
    private readonly styles: OdfStyles,
    private readonly budget: Budget,
  ) {
    this.area = firstChild(plot, 'chart:plot-area') ?? plot;
  }

  read(box: Settings): Element {
    const { plot, area, budget } = this;
    const [xAxis, yAxis] = ['x', 'y'].map((dimension) =>
      childElements(area, 'chart:axis').find(({ attributes }) => attributes['chart:dimension'] === dimension),
    );
    const legend = firstChild(plot, 'chart:legend');
    const side = legend?.attributes['chart:legend-position'] ?? 'end';
    const series = childElements(area, 'chart:series');
    const settings = {
      type: this.typeOf(plot),
      stacked: this.isOn(area, 'percentage') ? 'percent' : flag(this.isOn(area, 'stacked')),
      three_d: flag(this.isOn(area, 'three-dimensional')),
      title: textOf(firstChild(plot, 'chart:title'), budget),
      subtitle: textOf(firstChild(plot, 'chart:subtitle'), budget),
      x_title: textOf(firstChild(xAxis, 'chart:title'), budget),
      y_title: textOf(firstChild(yAxis, 'chart:title'), budget),
      legend: legend && (lookUp(LEGEND_SIDES, side) ?? side),
      data_labels: flag(series.some((one) => this.isOn(one, 'data-label-number'))),
    };
    const hasAxes = !['pie', 'doughnut'].includes(settings.type);
    const axes = hasAxes ? { x: this.axisOf(xAxis), y: this.axisOf(yAxis) } : {};
    return chart(
      { ...settings, ...box },
      series.map((one) => this.seriesOf(one)),
      axes,
    );
  }

  private property(part: Element, name: string): string | undefined {
    return this.styles.properties('chart', part.attributes['chart:style-name'])[name];
  }

  private setting(part: Element, name: string): string | undefined {
    return this.property(part, `chart/chart:${name}`);
  }

  private isOn(part: Element, name: string): boolean {
    return !['none', 'false'].includes(this.setting(part, name) ?? 'none');
  }

  private typeOf(part: Element): string {
    const own = localName(part.attributes['chart:class'] ?? this.plot.attributes['chart:class'] ?? '');
    return own === 'bar' && !this.isOn(this.area, 'vertical') ? 'column' : (lookUp(CHART_TYPES, own) ?? own);
  }

  private seriesOf(series: Element): Series {
    const range = (part: Element | undefined, name = 'table:cell-range-address'): string =>
      odfRanges(part?.attributes[name]);
    const type = this.typeOf(series);
    const numbers = this.setting(series, 'data-label-number') ?? '';
    const position = this.setting(series, 'label-position');
    const trends = childElements(series, 'chart:regression-curve');
    const isClear = (fraction(this.property(series, 'graphic/draw:opacity')) ?? 1) < 0.1;
    return {
      name: range(series, 'chart:label-cell-address'),
      values: range(series, 'chart:values-cell-range-address'),
      categories: range(firstChild(series, 'chart:domain')) || range(descendants(this.area, 'chart:categories')[0]),
      type,
      color: hexColour(this.property(series, `graphic/${type === 'line' ? 'svg:stroke-color' : 'draw:fill-color'}`)),
      unseen: isClear || this.property(series, 'graphic/draw:fill') === 'none',
      ...(POINT_TYPES.includes(type) && this.pointsOf(series)),
      labels: [
        ...['value', 'percent'].filter((word) => numbers.includes(word)),
        ...(this.isOn(series, 'data-label-text') ? ['category'] : []),
      ],
      labelPosition: lookUp(LABEL_POSITIONS, position) ?? position,
      trendLines: trends.map((trend) => this.setting(trend, 'regression-type') ?? 'linear'),
      trendEquation: descendants(series, 'chart:equation').some(
        ({ attributes }) => attributes['chart:display-equation'] === 'true',
      ),
      errorBars: firstChild(series, 'chart:error-indicator') !== undefined,
      secondary: series.attributes['chart:attached-axis'] === 'secondary-y',
    };
  }

  private pointsOf(series: Element): Pick<Series, 'marker' | 'line' | 'unseen'> {
    const kind = this.setting(series, 'symbol-type') ?? this.setting(this.area, 'symbol-type') ?? 'none';
    const name = this.setting(series, 'symbol-name') ?? 'auto';
    const marker = kind === 'none' ? kind : kind === 'named-symbol' ? (lookUp(MARKERS, name) ?? name) : 'auto';
    const isSmooth = this.setting(this.area, 'interpolation')?.endsWith('spline');
    const line = this.property(series, 'graphic/draw:stroke') === 'none' ? 'none' : isSmooth ? 'smooth' : 'straight';
    return { marker, line, unseen: line === 'none' && marker === 'none' };
  }

  private axisOf(axis: Element | undefined): Axis | undefined {
    return (
      axis && {
        min: this.setting(axis, 'minimum'),
        max: this.setting(axis, 'maximum'),
        logarithmic: this.isOn(axis, 'logarithmic'),
        reversed: this.isOn(axis, 'reverse-direction'),
        hidden: this.setting(axis, 'visible') === 'false',
        gridLines: childElements(axis, 'chart:grid').some(({ attributes }) => attributes['chart:class'] !== 'minor'),
      }
    );
  }
}
