// {"kind": "has_chart", "file": "visits.xlsx", "sheet": "Months", "values": "Months!B2:B19", "settings": {"type": "column", "legend": null}}
import type { Element } from '../../../src/kernel/index.js';
import { withinBudget, type Steps } from '../../../src/toolkit/sheets/computing/budget.js';
import { cornerOf } from '../../../src/toolkit/sheets/drawings.js';
import type { Attributes } from '../../../src/toolkit/sheets/values.js';
import { otherData } from './shared/chart-data.js';
import { isFar, isOnSide, sayPlacing, type Side } from './shared/places.js';
import { meetsSetting, saySetting, settingsField, type WantedSettings } from './shared/settings.js';
import { saySheet, sheetKind, type Scene, type SheetCheck } from './shared/sheet-kind.js';

/** In points. */
const SMALLEST = { width: 110, height: 70 };

export interface HasChart extends SheetCheck {
  /** The range of each series, with commas between, in any order. */
  values: string;
  categories?: string;
  /** Attributes of the chart in the content view. */
  settings?: WantedSettings;
  /** Where it must lie, from the sheet's cells. */
  side?: Side;
  /** Its cells are those of a `has_summary` check, so they may be others, with the points in any order. */
  of_summary?: boolean;
}

export const hasChart = sheetKind<HasChart>({
  name: 'has_chart',
  fields: (zod) => ({
    values: zod.string(),
    categories: zod.string().optional(),
    settings: settingsField(zod).optional(),
    side: zod.enum(['below', 'right']).optional(),
    of_summary: zod.boolean().optional(),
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
      check.side ? `, ${sayPlacing(check.side)}` : '',
    ].join('');
  },
  miss(check, scene) {
    const faults = withinBudget((steps) =>
      scene.sheet.members('chart').map((chart) => faultsOf(chart, check, scene, steps)),
    );
    if (faults instanceof Error) return faults;
    const [fewest] = faults.sort((a, b) => a.length - b.length);
    return fewest ? fewest[0] && `its chart ${fewest.join(', and ')}` : 'it has no chart';
  },
});

function faultsOf({ attributes }: Element, check: HasChart, scene: Scene, steps: Steps): string[] {
  const unmet = Object.entries(check.settings ?? {}).filter(
    ([field, wanted]) => !meetsSetting(attributes[field], wanted),
  );
  return [
    ...otherData(attributes, check, scene, steps),
    ...unmet.map(([field]) => `has ${saySetting(field, attributes[field] ?? null)}`),
    whyUnseen(attributes, check, scene),
  ].filter((fault) => typeof fault === 'string');
}

function whyUnseen(chart: Attributes, { side }: HasChart, { sheet, seed, shown }: Scene): string | undefined {
  const models = shown.members('chart').map(({ attributes }) => attributes);
  const isNew = (test: (one: Attributes) => unknown): boolean => Boolean(test(chart)) && !models.some(test);
  if (isNew(({ hidden, series_unseen: unseen }) => hidden ?? unseen)) return 'or a series of it is hidden';
  if (isNew(({ width, height }) => Number(width) < SMALLEST.width || Number(height) < SMALLEST.height))
    return 'is too small to read';
  if (isNew((one) => isFar(cornerOf(one), sheet))) return 'lies far from everything else';
  return isOnSide(cornerOf(chart), side, seed ?? sheet) ? undefined : 'lies elsewhere';
}
