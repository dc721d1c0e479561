import type { Element } from '../../src/kernel/index.js';
import { descendants, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import type { OdfPackage } from '../shared/odf/package.js';
import { attributesAt } from '../shared/office/attributes.js';
import { flag, type Settings } from '../shared/spreadsheet/formatting.js';

/** The settings that stop or bend calculation, or show something else than its results. */
export function calculationOf(odf: OdfPackage): Settings {
  const settings = firstChild(odf.archive.peek('settings.xml') ?? odf.content, 'office:settings');
  const items: Element[] = settings ? descendants(settings, 'config:config-item') : [];
  const isSet = (name: string, value: string): boolean =>
    items.some((item) => item.attributes['config:name'] === name && wholeText(item) === value);
  const rules = attributesAt(odf.body, 'table:calculation-settings');
  const iteration = attributesAt(odf.body, 'table:calculation-settings', 'table:iteration');
  return {
    calculation: isSet('AutoCalculate', 'false') ? 'manual' : undefined,
    precision: rules['table:precision-as-shown'] === 'true' ? 'as-shown' : undefined,
    iteration: flag(iteration['table:status'] === 'enable'),
    criteria: rules['table:search-criteria-must-apply-to-whole-cell'] === 'false' ? 'partial' : undefined,
    macros: macrosOf(odf),
    zeros: isSet('ShowZeroValues', 'false') ? 'false' : undefined,
  };
}

/** The names of its Basic modules and scripts. The lists of libraries are there even when those are empty. */
function macrosOf({ archive }: OdfPackage): string {
  const names = [...archive.entries.keys()].filter((name) => /^(?:Basic|Scripts)\/.*[^/]$/.test(name));
  return names
    .filter((name) => !/-l[bc]\.xml$/.test(name))
    .sort()
    .join(' ');
}
