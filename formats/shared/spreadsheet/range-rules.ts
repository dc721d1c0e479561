import type { Element } from '../../../src/kernel/index.js';
import { element } from '../../../src/toolkit/tree/elements.js';
import { present, type Attributes } from '../office/attributes.js';
import { areaName, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { byteLength, type Budget } from './budget.js';
import type { Settings } from './formatting.js';
import { shiftFormula } from '../../../src/toolkit/sheets/formula.js';
import { union } from './regions.js';

export interface RangeRule {
  tag: 'validation' | 'condition';
  /** `formula` is canonical, as it reads in the first cell of `base`. */
  settings: Settings;
  base: Area;
}

/** Validations and conditional formats. Pasting cuts their ranges into pieces, which are joined again here. */
export class RangeRules {
  private readonly groups = new Map<string, { tag: string; settings: Attributes; areas: Area[] }>();

  constructor(private readonly budget: Budget) {}

  /** The areas where the rule holds, for the caller to add to. */
  areasOf({ tag, settings: given, base }: RangeRule): Area[] {
    const settings = present({ ...given, formula: shiftFormula(given.formula ?? '', -base.top, -base.left) });
    const key = JSON.stringify([tag, Object.entries(settings).sort()]);
    const group = this.groups.get(key) ?? { tag, settings, areas: [] };
    this.groups.set(key, group);
    return group.areas;
  }

  add(rule: RangeRule, areas: Area[]): void {
    this.budget.steps(areas.length);
    const known = this.areasOf(rule);
    for (const area of areas) known.push(area);
  }

  elements(): Element[] {
    return [...this.groups.values()].flatMap(({ tag, settings, areas }) =>
      union(areas, this.budget).map((area) => {
        this.budget.copies(1, byteLength(Object.values(settings).join('')));
        const formula = shiftFormula(settings.formula ?? '', area.top, area.left);
        return element(tag, present({ range: areaName(area), ...settings, formula }));
      }),
    );
  }
}

/** Where a colour scale, a bar or an icon set changes, such as `min 50percentile max`. None for the plain extremes. */
export function thresholds(steps: [type: string | undefined, value: string | undefined][]): string | undefined {
  const said = steps.map(
    ([type = '', value = '']) =>
      /min|max/i.exec(type)?.[0].toLowerCase() ?? value + (type.startsWith('percent') ? type : ''),
  );
  return said.join(' ') === 'min max' ? undefined : said.join(' ');
}
