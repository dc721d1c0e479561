import type { Element, Json } from '../../../kernel/index.js';
import { attribute, childElements, wholeText } from '../../tree/elements.js';
import { isJsonObject, preview } from '../../tree/json-values.js';
import { parseSelector, type Condition } from '../../tree/pointers/index.js';
import { isRun } from '../../tree/runs.js';
import { firstUnmet, meetsValue, type Matching, type PartialElement, type Wanted } from './matching.js';
import { sayRange } from './range.js';

const MAX_SHOWN_FIELDS = 8;

/** `task with name "Paint", work 57600` */
export function sayMatching(matching: Matching): string {
  if (typeof matching === 'string') return saySelector(matching);
  const { name, attributes = {}, children } = matching as PartialElement;
  if (typeof name !== 'string' || !isJsonObject(attributes)) return preview(matching);
  const fields = Object.entries(attributes).map(([key, wanted]) => `${key} ${sayWanted(wanted)}`);
  const shown =
    fields.length > MAX_SHOWN_FIELDS
      ? [...fields.slice(0, MAX_SHOWN_FIELDS), `${fields.length - MAX_SHOWN_FIELDS} more`]
      : fields;
  const text = textOf(matching);
  if (Array.isArray(children) && children.length && text === undefined)
    shown.push(`${children.length} given part${children.length > 1 ? 's' : ''}`);
  return name + (text === undefined ? '' : ` ${preview(text)}`) + (shown.length ? ` with ${shown.join(', ')}` : '');
}

/** `[name=slide][>shape=Costs]` is `slide "Costs"`. */
function saySelector(selector: string): string {
  const conditions = parseSelector(selector);
  const isTag = ({ on, key }: Condition): boolean => on === 'field' && key === 'name';
  return conditions?.some(isTag)
    ? conditions.map((one) => (isTag(one) ? one.value : preview(one.value))).join(' ')
    : selector;
}

/** The text that is given for it, or for its parts. */
function textOf({ text, children }: PartialElement): string | undefined {
  const parts = Array.isArray(children)
    ? children.map((child) => (typeof child === 'string' ? child : textOf(child)))
    : [];
  const separator = children?.[0] && isRun(children[0] as PartialElement) ? '' : ' / ';
  return text ?? (parts.filter(Boolean).join(separator) || undefined);
}

function sayWanted(wanted: Wanted): string {
  if (wanted === null) return 'not set';
  if (typeof wanted !== 'object') return preview(wanted);
  const { equals } = wanted;
  if (equals !== undefined) return preview(equals);
  if (wanted.starts_with !== undefined) return preview(`${wanted.starts_with}…`);
  return sayRange(wanted) || 'set';
}

/** How the member that comes nearest to a partly given element misses it. */
export function nearestMiss(members: readonly Json[], partial: PartialElement): string | undefined {
  let best: { score: number; element: Element } | undefined;
  for (const element of members.filter(isJsonObject) as Element[]) {
    const score = element.name === partial.name ? closeness(element, partial) : 0;
    if (score > (best?.score ?? 0)) best = { score, element };
  }
  return best && sayMiss(best.element, partial);
}

function closeness(element: Element, partial: PartialElement): number {
  const [attributes, text] = [partial.attributes ?? {}, textOf(partial)];
  const met = Object.entries(attributes).filter(([key, wanted]) => meetsValue(attribute(element, key), wanted)).length;
  const held = childElements(element);
  const metParts = (partial.children ?? []).filter(
    (part) => typeof part !== 'string' && textOf(part) && held.some((one) => !firstUnmet(one, part)),
  ).length;
  if (text === undefined) return met;
  const [wantedWords, words] = [new Set(text.split(/\s+/)), new Set(wholeText(element).split(/\s+/))];
  const share = [...words].filter((word) => wantedWords.has(word)).length / Math.max(words.size, wantedWords.size);
  return share < 0.5 && metParts === 0 ? 0 : metParts * 100 + share * 1000 + met;
}

function sayMiss(element: Element, partial: PartialElement): string | undefined {
  const unmet = firstUnmet(element, partial);
  if (unmet === undefined) return undefined;
  if (unmet === 'text') return `reads ${preview(wholeText(element))}`;
  if (unmet.startsWith('@')) return `has ${unmet.slice(1)} ${sayWanted(attribute(element, unmet.slice(1)) ?? null)}`;
  const held = childElements(element);
  const parts = (partial.children ?? []).filter((child) => typeof child !== 'string');
  const missing = parts.find((part) => held.every((one) => firstUnmet(one, part)));
  if (missing) {
    const inner = nearestMiss(
      held.filter((one) => parts.every((part) => firstUnmet(one, part))),
      missing,
    );
    return `holds no ${sayMatching(missing)}${inner ? `, but one that ${inner}` : ''}`;
  }
  const extra = held.find((one) => parts.every((part) => firstUnmet(one, part)));
  if (unmet !== 'child_count') return 'holds its parts in another order or number';
  return extra
    ? `also holds ${sayMatching({ name: extra.name, ...(wholeText(extra) && { text: wholeText(extra) }) })}`
    : `holds ${held.length} parts, not ${preview(partial.child_count ?? 0)}`;
}
