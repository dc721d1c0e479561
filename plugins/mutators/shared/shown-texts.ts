import type { Json, Site, Specimen } from '../../../src/kernel/index.js';
import { asElement, editedValues, valueAt } from '../../../src/toolkit/tree/mutation/index.js';

/** The texts that the prompt states and the edit put before the reader. */
export function enteredTexts(specimen: Specimen): Site[] {
  const entered = editedValues(specimen).flatMap(({ value, copies }) => (specimen.states(value) ? copies : []));
  return entered.filter((site) => isShownText(specimen.end ?? null, site));
}

/** Not the text of a template, a note or a chart's own data, nor a copy for older programs, nor what a cell shows of its value. */
export function isShownText(end: Json, { path, value }: Site): boolean {
  if (typeof value !== 'string' || !/\p{L}/u.test(value) || path.at(-2) !== 'children') return false;
  const entry = path[0] === 'entries' ? valueAt(end, [...path.slice(0, 2), 'name']) : undefined;
  if (typeof entry === 'string' && !/^(?:content|word\/document|ppt\/slides\/\w+)\.xml$/.test(entry)) return false;
  return path.every((_, depth) => {
    const { name = '', attributes = {} } = asElement(valueAt(end, path.slice(0, depth))) ?? {};
    const isValue = 'table:formula' in attributes || (attributes['office:value-type'] ?? 'string') !== 'string';
    const isUnseen =
      /display: ?none/.test(attributes.style ?? '') ||
      /notes$|annotation$|defs$|tracked-changes$|:Fallback$/.test(name);
    return !isValue && !isUnseen;
  });
}
