import type { Element } from '../../../src/kernel/index.js';
import { canonicalNumber } from '../../../src/toolkit/sheets/values.js';
import { flag, type Settings } from './formatting.js';
import { member } from './members.js';

export interface Series {
  /** Each is a canonical formula, or empty. */
  name: string;
  values: string;
  categories: string;
  type?: string;
  color?: string;
  /** Neither a line, a marker nor a fill shows it. */
  unseen?: boolean;
  /** For a series of points: the marker's shape, `auto` or `none`, and `straight`, `smooth` or `none`. */
  marker?: string;
  line?: string;
  /** What stands at each point, of `value`, `percent` and `category`, and where. */
  labels?: string[];
  labelPosition?: string;
  trendLines?: string[];
  trendEquation?: boolean;
  errorBars?: boolean;
  secondary?: boolean;
}

export interface Axis {
  min?: string;
  max?: string;
  logarithmic: boolean;
  reversed: boolean;
  hidden: boolean;
  gridLines: boolean;
}

/** The types whose series are points, which markers and lines show. */
export const POINT_TYPES = ['line', 'scatter', 'radar'];

/** What series get when nobody picks a colour, in Calc and in Office's themes. A first save writes them out. */
const PALETTES = [
  '#004586 #ff420e #ffd320 #579d1c #7e0021 #83caff',
  '#4f81bd #c0504d #9bbb59 #8064a2 #4bacc6 #f79646',
  '#4a7ebb #be4b48 #98b855 #7d5fa0 #46aac4 #f59240',
  '#4472c4 #ed7d31 #a5a5a5 #ffc000 #5b9bd5 #70ad47',
  '#5b9bd5 #ed7d31 #a5a5a5 #ffc000 #4472c4 #70ad47',
];

export function chart(settings: Settings, series: Series[], axes: { x?: Axis; y?: Axis } = {}): Element {
  const distinct = (read: (one: Series) => string | string[] | undefined, separator = ' '): string =>
    [...new Set(series.flatMap((one) => read(one) ?? []))].filter(Boolean).join(separator);
  const ranges = (field: 'name' | 'values' | 'categories'): string =>
    distinct((one) => one[field].replaceAll('$', ''), ',');
  const colours = distinct(({ color }) => color);
  const types = series.map(({ type }) => type);
  return member('chart', {
    ...settings,
    values: ranges('values'),
    categories: ranges('categories'),
    series_names: ranges('name'),
    series_types: new Set(types).size > 1 ? types.join(' ') : undefined,
    series_colors: PALETTES.some((palette) => palette.startsWith(colours)) ? undefined : colours,
    series_unseen: flag(series.some(({ unseen }) => unseen)),
    markers: distinct(({ marker }) => marker),
    lines: distinct(({ line }) => line),
    labels: distinct(({ labels }) => labels),
    label_position: distinct(({ labels, labelPosition }) => (labels?.length ? labelPosition : undefined)),
    trend_line: distinct(({ trendLines }) => trendLines),
    trend_equation: flag(series.some(({ trendEquation }) => trendEquation)),
    error_bars: flag(series.some(({ errorBars }) => errorBars)),
    secondary_axis: flag(series.some(({ secondary }) => secondary)),
    ...axisSettings('x', axes.x),
    ...axisSettings('y', axes.y),
  });
}

function axisSettings(name: string, axis: Axis | undefined): Settings {
  if (!axis) return {};
  return {
    [`${name}_min`]: axis.min && canonicalNumber(axis.min),
    [`${name}_max`]: axis.max && canonicalNumber(axis.max),
    [`${name}_scale`]: [axis.logarithmic && 'logarithmic', axis.reversed && 'reversed'].filter(Boolean).join(' '),
    [`${name}_axis`]: axis.hidden ? 'false' : undefined,
    [`${name}_grid`]: flag(axis.gridLines),
  };
}
