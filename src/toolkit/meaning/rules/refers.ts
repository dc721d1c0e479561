import type { Element, RuleOf } from '../../../kernel/index.js';
import { childElements, wholeText } from '../../tree/elements.js';
import { fieldOf, TEXT } from '../../tree/places.js';
import { matchesAnyWildcard } from '../../text/wildcards.js';
import { placesAt, rewrite, withAttributes } from './rewrite.js';

/** `<ope payee="7"/>` reads `payee="Bramble Vets"`, whatever number the application gives that payee next time. */
export function refers(root: Element, rule: RuleOf<'refers'>): Element {
  const names = namesByKey(root, rule);
  const resolve = (value: string): string => names.get(value) ?? value;
  return rewrite(root, rule.at, (element) => {
    const resolved = withAttributes(
      element,
      Object.entries(element.attributes).map(([name, value]) => [
        name,
        matchesAnyWildcard(rule.fields, name) ? resolve(value) : value,
      ]),
    );
    if (!rule.fields.includes(TEXT)) return [resolved];
    return [
      { ...resolved, children: resolved.children.map((child) => (typeof child === 'string' ? resolve(child) : child)) },
    ];
  });
}

/** Namesakes are numbered, so that a reference to the other one still differs. */
function namesByKey(root: Element, rule: RuleOf<'refers'>): Map<string, string> {
  const names = new Map<string, string>();
  const uses = new Map<string, number>();
  for (const { element } of placesAt(root, rule.to)) {
    const key = fieldOf(element, rule.key);
    if (key === undefined || names.has(key)) continue;
    const name = rule.as
      .map((field) => valueAt(element, field))
      .filter(Boolean)
      .join(':');
    const count = (uses.get(name) ?? 0) + 1;
    uses.set(name, count);
    names.set(key, count === 1 || rule.namesakes_are_equal ? name : `${name} #${count}`);
  }
  return names;
}

/** `date/value` is a field of the first child of that tag. */
export function valueAt(element: Element, field: string): string | undefined {
  if (field === TEXT) return wholeText(element);
  const [tag, inner] = field.split('/');
  const child = inner === undefined ? undefined : childElements(element, tag)[0];
  return fieldOf(element, field) ?? (child && fieldOf(child, inner!));
}
