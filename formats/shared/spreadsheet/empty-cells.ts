import type { Element } from '../../../src/kernel/index.js';
import { element } from '../../../src/toolkit/tree/elements.js';
import type { Attributes } from '../office/attributes.js';
import { areaName, type Area } from '../../../src/toolkit/sheets/addresses.js';
import type { Budget } from './budget.js';
import { flatten, regionsOf, type Patch, type Region } from './regions.js';

/** What a user meets in a cell that holds nothing. */
const SHOWS_WHEN_EMPTY = /^(?:fill|pattern|border_|diagonal|locked)/;

/** The formatting that no cell's attributes tell of, as `<format range>`. */
export function emptyCellFormats(patches: Patch[], merges: Area[], budget: Budget): Element[] {
  const formats = new Map<string, Attributes>();
  for (const region of regionsOf(flatten([...patches, ...mergedPatches(patches, merges)], budget)).filter(isNews)) {
    const range = areaName(region);
    formats.set(range, { ...formats.get(range), [region.name]: region.value });
  }
  return [...formats].map(([range, format]) => element('format', { range, ...format }));
}

/** A header is as bold whether its cells or its whole row were selected, and its cells already say so. */
function isNews({ name, hasFilled, hasEmpty }: Region): boolean {
  return hasEmpty && (!hasFilled || SHOWS_WHEN_EMPTY.test(name));
}

/** A merged cell has its first cell's format, which some saves copy to the cells that it hides. */
function mergedPatches(patches: Patch[], merges: Area[]): Patch[] {
  if (merges.length === 0) return [];
  const starting = new Map(patches.map((patch) => [`${patch.area.top} ${patch.area.left}`, patch]));
  return merges.flatMap((area) => {
    const first = starting.get(`${area.top} ${area.left}`);
    return first ? [{ ...first, area }] : [];
  });
}
