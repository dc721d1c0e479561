import type { Element } from '../../../kernel/index.js';
import { childElements } from '../../tree/elements.js';
import { localName } from '../../tree/naming/names.js';
import { byName } from '../../remembering.js';
import { namesStamp } from '../../tree/naming/vocabulary.js';

const PARTS = new Set(['year', 'month', 'day', 'hour', 'minute', 'second']);

const isPart = byName((tag) => PARTS.has(localName(tag).toLowerCase()));

function isDateInParts(element: Element): boolean {
  const parts = childElements(element);
  return parts.length >= 2 && parts.every(({ name }) => isPart(name));
}

/** Whether the element is, or holds, a date in parts that says when the application made, changed or saved something. */
export function holdsStampedDate(element: Element, inStamp = false): boolean {
  const stamped = inStamp || namesStamp(element.name);
  if (stamped && isDateInParts(element)) return true;
  return element.children.some((child) => typeof child !== 'string' && holdsStampedDate(child, stamped));
}

/** Whether the trail ends at such a date, at one of its parts, or at a stamp that only wraps one. */
export function endsInStampedDate(trail: readonly Element[]): boolean {
  const stamp = trail.findIndex(({ name }) => namesStamp(name));
  if (stamp < 0) return false;
  const wrapsDate = (element: Element): boolean => {
    const children = childElements(element);
    return isDateInParts(element) || (children.length === 1 && children.every(wrapsDate));
  };
  return trail.slice(Math.max(stamp, trail.length - 2)).some(wrapsDate);
}
