// A column chart of B2:B19 by A2:A19, with its title and no legend. Its place, size and colours are the solver's.
import type { Claim, Element, Exception } from '../../../src/kernel/index.js';
import { overlap } from '../../../src/toolkit/sheets/addresses.js';
import { cornerOf } from '../../../src/toolkit/sheets/drawings.js';
import { isReference, termsOf } from '../../../src/toolkit/sheets/references.js';
import type { Attributes } from '../../../src/toolkit/sheets/values.js';
import { ANY } from '../../../src/toolkit/sheets/wanted-look.js';
import { meetsSetting, type WantedSettings } from '../../checks/sheets/shared/settings.js';
import { wantedColour } from './colours.js';
import { sideOf } from './places.js';
import { checkedBy, members, type SheetEdit, type SheetPart } from './sheet-edit.js';

/** Settings that an application chooses or a solver may, unless the prompt speaks of one of these concepts. */
const OPEN: Record<string, string[]> = {
  legend: ['legend'],
  three_d: ['three dimensions'],
  markers: ['marker'],
  lines: ['line shape'],
  labels: ['data label'],
  label_position: ['label position'],
  series_colors: ['colour'],
  trend_equation: ['equation'],
  x_grid: ['grid line'],
  y_grid: ['grid line'],
  x_axis: ['hidden axis'],
  y_axis: ['hidden axis'],
};
/** They change what the chart says, so they count whether it has them or not. */
const TELLING = ['series_types', 'trend_line', 'error_bars', 'secondary_axis', 'x_scale', 'y_scale', 'x_max', 'y_max'];
const PLAIN_TYPES = ['column', 'bar', 'line', 'area'];
const ROUND_TYPES = ['pie', 'doughnut'];
/** What an application sets along with a chart's type. */
const WITH_A_TYPE = ['markers', 'lines', 'series_colors', 'label_position'];

export const NEW_CHART: Exception = { allow: 'addition', matching: { name: 'chart' } };

export const charts: SheetPart = (edit) => {
  const added = edit.take(({ element }, { kind }) => element.name === 'chart' && kind === 'added');
  const made = edit.seed
    ? added.flatMap((one) => ('member' in one ? one.member.element : []))
    : edit.shown.members('chart');
  const claims = made.map((chart, index): Claim => {
    const check = edit.check('chart', chart.attributes.title ?? chart.attributes.type ?? '', 'has_chart', {
      values: chart.attributes.values ?? '',
      categories: chart.attributes.categories,
      settings: settingsOf(chart.attributes, edit, made.length),
      side: sideOf(cornerOf(chart.attributes), edit.seed ?? edit.shown, edit.prompt.about('chart')),
      of_summary: plotsSummary(chart.attributes, edit) && !edit.asks('sorted'),
    });
    const open = ['anchor', 'width', 'height', 'title', 'legend', 'series_colors'].filter(
      (field) => !(field in (check.settings as object)),
    );
    return {
      differences: added.slice(index, index + 1),
      checks: [check],
      exceptions: edit.allowing(checkedBy(check), NEW_CHART),
      free: [
        edit.freedom(
          `${open.join(', ')} of the new chart on ${edit.shown.name}`,
          'the prompt leaves its place and looks open',
        ),
      ],
    };
  });
  return [...claims, ...restyled(edit), ...edit.shown.members('chart').flatMap((chart) => edited(chart, edit))];
};

function plotsSummary({ values = '' }: Attributes, { summary, shown }: SheetEdit): boolean {
  return termsOf(values)
    .filter(isReference)
    .some(({ sheet = shown.name, area }) => summary && sheet === shown.name && overlap(area, summary));
}

/** A change to an old chart is as free as the same setting of a new one. */
function edited(chart: Element, edit: SheetEdit): Claim[] {
  const { values = '', categories } = chart.attributes;
  const own = edit.open.filter((one) => one.kind === 'value' && one.after.element === chart);
  const changed = own.flatMap((one) => (one.kind === 'value' && one.field !== 'data_labels' ? one.field : []));
  const wanted = settingsOf(chart.attributes, edit, 2);
  const isOpen = (field: string): boolean =>
    [wanted[field]].flat().length > 1 || wanted[field] === ANY || field === 'type';
  const former = own[0]?.before.element.attributes ?? {};
  const isTold = changed.every((field) => field in wanted && !meetsSetting(former[field], wanted[field]!));
  if (!edit.prompt.isRead || !isTold || !changed.some(isOpen)) return [];
  const settings = Object.fromEntries(changed.map((field) => [field, wanted[field]]));
  const check = edit.check('chart', changed.join(' '), 'has_chart', { values, categories, settings });
  const following = [
    ...(changed.includes('type') ? WITH_A_TYPE : []),
    ...(changed.includes('labels') ? ['data_labels', 'label_position'] : []),
  ].filter((field) => !edit.asks(...(OPEN[field] ?? [])) || field === 'data_labels');
  const allowance = {
    ...members('chart', undefined, [...changed, ...following]),
    matching: { name: 'chart', attributes: { values } },
  };
  return [
    {
      differences: edit.take((_, one) => own.includes(one)),
      checks: [check],
      exceptions: edit.allowing(checkedBy(check), allowance),
    },
  ];
}

/** A save writes out the colours, markers and axes that another writer left to the application. */
function restyled(edit: SheetEdit): Claim[] {
  const differences = edit.take(({ element }, one) => {
    const concepts = element.name === 'chart' && one.kind === 'value' && !edit.isAllAsked ? OPEN[one.field] : undefined;
    return (
      concepts !== undefined &&
      !edit.asks(...concepts) &&
      !(one.kind === 'value' && one.field === 'series_colors' && edit.prompt.colours.length > 0)
    );
  });
  return differences.length > 0 ? [{ differences, checks: [], exceptions: [] }] : [];
}

function settingsOf(chart: Attributes, edit: SheetEdit, count: number): WantedSettings {
  const { prompt } = edit;
  const isAsked = (field: string): boolean => edit.asks(...(OPEN[field] ?? []));
  const own = (field: string): [string, string | null] => [field, chart[field] ?? null];
  const isSingle = !chart.values?.includes(',');
  const size = (field: string): [string, number][] =>
    chart[field] &&
    prompt.quantities.some(({ unit }) => ['cm', 'mm', 'inch', 'pt', 'px'].includes(unit)) &&
    edit.asks('size', field)
      ? [[field, Number(chart[field])]]
      : [];
  return {
    type: typesFor(chart, edit, count),
    // One series stacked is the same picture.
    stacked:
      isSingle && chart.stacked !== 'percent' && !edit.asks('stacked') ? [null, 'true'] : (chart.stacked ?? null),
    ...titles(chart, edit),
    ...Object.fromEntries([
      ...TELLING.map(own),
      ...['x_min', 'y_min'].map((field) => [field, chart[field] ?? [null, '0']]),
      ...['three_d', 'trend_equation', 'x_grid', 'y_grid', 'x_axis', 'y_axis'].filter(isAsked).map(own),
      ...(chart.label_position && isAsked('label_position') ? [own('label_position')] : []),
      ...(chart.anchor && prompt.holds(chart.anchor) ? [own('anchor')] : []),
      ...['width', 'height'].flatMap(size),
    ] as [string, string | null][]),
    ...labels(chart, edit),
    ...points(chart, edit),
    ...legend(chart, edit),
    ...colours(chart, edit),
  };
}

/** People call upright bars a bar chart too. */
function typesFor({ type = '', values = '' }: Attributes, edit: SheetEdit, count: number): string | string[] {
  if (!edit.prompt.isGiven) return type;
  if (count === 1 && !edit.asks('chart type', 'column chart', 'bar chart')) {
    // A pie shows one series, and no course over time.
    const isOfParts = !values.includes(',') && ['column', 'bar'].includes(type) && !edit.asks('over time');
    if (ROUND_TYPES.includes(type)) return [...ROUND_TYPES, 'column', 'bar'];
    if (PLAIN_TYPES.includes(type)) return [...PLAIN_TYPES, ...(isOfParts ? ROUND_TYPES : [])];
  }
  return ['column', 'bar'].includes(type) && edit.asks('bar chart') && !edit.asks('column chart', 'direction')
    ? ['column', 'bar']
    : type;
}

function titles(chart: Attributes, edit: SheetEdit): WantedSettings {
  const { prompt } = edit;
  const settings: WantedSettings = {};
  for (const field of ['title', 'subtitle', 'x_title', 'y_title']) {
    const text = chart[field];
    const concept = field.endsWith('_title') ? 'axis' : 'chart title';
    if (text === undefined) {
      if (field === 'title' && prompt.forbids('title')) settings.title = null;
    } else if (
      !prompt.isRead ||
      (prompt.holds(text) && (edit.asks(concept) || (concept !== 'axis' && prompt.quotesExactly(text))))
    ) {
      settings[field] = text;
    } else if (edit.asks(concept === 'axis' ? 'axis title' : concept)) settings[field] = ANY;
  }
  return settings;
}

/** No application turns labels on by itself, and a prompt has many ways to ask for them, so any word near that counts. */
function labels({ labels: shown }: Attributes, edit: SheetEdit): WantedSettings {
  if (shown === undefined) return edit.prompt.forbids('data label') ? { labels: null } : {};
  if (edit.prompt.waives('data label') || (edit.prompt.isRead && !edit.asks('data label', 'point detail'))) return {};
  const needed = shown.includes('percent') && edit.asks('percent') ? 'percent' : shown.split(' ')[0]!;
  const sets = [
    'value',
    'percent',
    'category',
    'value percent',
    'value category',
    'percent category',
    'value percent category',
  ];
  return { labels: edit.asks('category label') ? shown : sets.filter((set) => set.includes(needed)) };
}

function points({ type, markers, lines }: Attributes, edit: SheetEdit): WantedSettings {
  const settings: WantedSettings = {};
  if (markers && (edit.asks('marker shape') || (markers === 'none' && edit.asks('marker')))) settings.markers = markers;
  else if (markers && edit.asks('marker'))
    settings.markers = ['auto', 'circle', 'square', 'diamond', 'triangle', 'x', 'star', 'plus'];
  if (lines && edit.asks('line shape')) settings.lines = lines;
  else if (lines && lines !== 'none' && type === 'line') settings.lines = ['straight', 'smooth'];
  return settings;
}

function legend({ legend: side }: Attributes, edit: SheetEdit): WantedSettings {
  if (!edit.asks('legend')) return {};
  const isPlaced = !edit.prompt.isRead || edit.prompt.about('legend').asksFor('side');
  return { legend: side === undefined ? null : isPlaced ? side : ANY };
}

function colours({ series_colors: shown }: Attributes, edit: SheetEdit): WantedSettings {
  const told = edit.prompt.about('chart part');
  const wanted = shown?.split(' ').map((colour) => wantedColour(colour, told)) ?? [ANY];
  const isStated = shown?.split(' ').some((colour) => told.statesText(colour));
  return isStated && !wanted.includes(ANY) ? { series_colors: wanted.join(', ') } : {};
}
