import type { Element, RuleOf } from '../../../kernel/index.js';
import { attribute } from '../../tree/elements.js';
import { parseDecimal } from '../../text/numbers.js';
import { rewrite, withAttributes } from './rewrite.js';

/** Below this a number is zero but for rounding, and its sign says nothing. */
const NEGLIGIBLE = 1e-9;

/** A rotation is the same when all of its quaternion is negated, so the first number that isn't zero is made positive. */
export function signless(root: Element, { at, fields }: RuleOf<'signless'>): Element {
  return rewrite(root, at, (element) => {
    const numbers = fields.map((field) => parseDecimal(attribute(element, field) ?? '') ?? 0);
    if ((numbers.find((number) => Math.abs(number) > NEGLIGIBLE) ?? 0) >= 0) return [element];
    const negated = (value: string): string => (value.startsWith('-') ? value.slice(1) : `-${value}`);
    return [
      withAttributes(
        element,
        Object.entries(element.attributes).map(([name, value]) => [
          name,
          fields.includes(name) ? negated(value) : value,
        ]),
      ),
    ];
  });
}
