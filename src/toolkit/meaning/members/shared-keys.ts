// A new task with id="1", which "Planning" has too: whatever refers to either now refers to both.
import type { ContentRule, Element } from '../../../kernel/index.js';
import { fieldOf } from '../../tree/places.js';
import { placesAt } from '../rules/rewrite.js';

/** The keys that references go by and that more than one element has, one for each kind of key, in words. */
export function sharedKeys(root: Element, rules: readonly ContentRule[]): Map<string, string> {
  const shared = new Map<string, string>();
  for (const rule of rules.filter((one) => one.rule === 'refers')) {
    const seen = new Set<string>();
    for (const { element } of placesAt(root, rule.to)) {
      const key = fieldOf(element, rule.key);
      if (key === undefined) continue;
      if (seen.has(key)) shared.set(`${String(rule.to)} ${rule.key}`, `${element.name} with the ${rule.key} "${key}"`);
      seen.add(key);
    }
  }
  return shared;
}
