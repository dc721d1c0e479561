// {"kind": "has_chart", "file": "visits.xlsx", "sheet": "Months", "values": "Months!B2:B19", "settings": {"type": "column", "legend": null}}
import type { Element } from '../../../src/kernel/index.js';
import { areaName, overlap } from '../../../src/toolkit/sheets/addresses.js';
import { cornerOf } from '../../../src/toolkit/sheets/drawings.js';
import { isReference, resolvedTerms, valuesIn, writeTerms } from '../../../src/toolkit/sheets/references.js';
import { sameValue, type Attributes, type Value } from '../../../src/toolkit/sheets/values.js';
import type { Workbook, Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { meetsSetting, saySetting, settingsField, type WantedSettings } from './shared/settings.js';
import { saySheet, sheetKind, type Scene, type SheetCheck } from './shared/sheet-kind.js';

/** In points. */
const SMALLEST = { width: 110, height: 70 };
/** How far from the table a reader would still look, in rows and columns. */
const NEAR = { rows: 100, columns: 40 };

export interface HasChart extends SheetCheck {
  /** The range of each series, with commas between, in any order. */
  values: string;
  categories?: string;
  /** Attributes of the chart in the content view. */
  settings?: WantedSettings;
  /** Where it must lie, from the sheet's cells. */
  side?: 'below' | 'right';
}

export const hasChart = sheetKind<HasChart>({
  name: 'has_chart',
  fields: (zod) => ({
    values: zod.string(),
    categories: zod.string().optional(),
    settings: settingsField(zod).optional(),
    side: zod.enum(['below', 'right']).optional(),
  }),
  wants(check) {
    const { type, ...others } = check.settings ?? {};
    const details = Object.entries(others).filter(
      ([field, value]) => ![value].flat().includes(null) || field === 'legend',
    );
    return [
      `${saySheet(check)} has a ${type ? `${[type].flat().join(' or ')} ` : ''}chart of ${check.values}`,
      check.categories ? ` by ${check.categories}` : '',
      details.length > 0 ? `, with ${details.map(([field, value]) => saySetting(field, value)).join(', ')}` : '',
      check.side ? `, ${check.side === 'below' ? 'below' : 'right of'} its cells` : '',
    ].join('');
  },
  miss(check, scene) {
    const faults = scene.sheet.members('chart').map((chart) => faultsOf(chart, check, scene));
    const [fewest] = faults.sort((a, b) => a.length - b.length);
    return fewest ? fewest[0] && `its chart ${fewest.join(', and ')}` : 'it has no chart';
  },
});

function faultsOf({ attributes }: Element, check: HasChart, scene: Scene): string[] {
  const { values = '', categories = '' } = attributes;
  const unmet = Object.entries(check.settings ?? {}).filter(
    ([field, wanted]) => !meetsSetting(attributes[field], wanted),
  );
  return [
    !sameData(values, check.values, scene) && `is of ${values || 'no cells'}`,
    check.categories !== undefined &&
      !sameData(categories, check.categories, scene) &&
      `is by ${categories || 'no cells'}`,
    ...unmet.map(([field]) => `has ${saySetting(field, attributes[field] ?? null)}`),
    whyUnseen(attributes, check, scene),
  ].filter((fault) => typeof fault === 'string');
}

interface Data {
  cells: string;
  values: Value[];
}

function dataIn(ranges: string, book: Workbook, from: Worksheet): Data[] {
  return resolvedTerms(ranges, book, from)
    .filter(isReference)
    .map((one) => {
      const name = one.sheet ?? from.name;
      const used = overlap(one.area, book.sheetCalled(name)?.used ?? one.area);
      return { cells: `${name}!${used && areaName(used)}`, values: valuesIn(writeTerms([one]), book, from) };
    });
}

/** The same cells or the same values, since a pivot table or a copy of the data may stand anywhere. */
function sameData(found: string, wanted: string, { book, sheet, shownBook, shown }: Scene): boolean {
  if (found === wanted) return true;
  const [ours, theirs] = [dataIn(found, book, sheet), dataIn(wanted, shownBook, shown)];
  const isAlike = ({ values }: Data, other: Value[]): boolean =>
    values.some((value) => value !== null) &&
    values.length === other.length &&
    values.every((value, index) => sameValue(value, other[index]!));
  const take = ({ cells, values }: Data): boolean => {
    const index = ours.findIndex((one) => one.cells === cells || isAlike(one, values));
    return index >= 0 && ours.splice(index, 1).length > 0;
  };
  return theirs.length > 0 && ours.length === theirs.length && theirs.every(take);
}

function whyUnseen(chart: Attributes, { side }: HasChart, { sheet, shown }: Scene): string | undefined {
  const models = shown.members('chart').map(({ attributes }) => attributes);
  const isNew = (test: (one: Attributes) => unknown): boolean => Boolean(test(chart)) && !models.some(test);
  if (isNew(({ hidden, series_unseen: unseen }) => hidden ?? unseen)) return 'or a series of it is hidden';
  if (isNew(({ width, height }) => Number(width) < SMALLEST.width || Number(height) < SMALLEST.height))
    return 'is too small to read';
  const { bottom, right } = sheet.used;
  if (isNew((one) => cornerOf(one).row > bottom + NEAR.rows || cornerOf(one).column > right + NEAR.columns))
    return 'lies far from everything else';
  const { row, column } = cornerOf(chart);
  return (side === 'below' && row <= bottom) || (side === 'right' && column <= right) ? 'lies elsewhere' : undefined;
}
