// "wanted 1 slide with 2 given parts, found 0" is true, but the slide is there and lacks a bullet. This says that.
import type { Element, Json } from '../../../kernel/index.js';
import { attribute, childElements, wholeText } from '../../tree/elements.js';
import { compactJson, isJsonObject } from '../../tree/json-values.js';
import { holdsText, isRun } from '../../tree/runs.js';
import { isDigest, readableText, sayValues, tidyNumbers } from '../comparison/wording.js';
import { firstUnmet, hasProportion, meetsValue, type Matching, type PartialElement, type Wanted } from './matching.js';
import { onlyPart, sayLook, sayMatching, sayMentions, sayWanted, textOf } from './wording.js';

const MAX_TEXT = 60;
const FIELDS_SAID = 3;
/** The fields by which formats name a member, the most telling first. */
const NAMING = [/^(.*:)?label$/i, /^(.*:)?name$/i, /^(.*:)?(title|description)$/i, /^address$/];

/** A member by its name or text, or else by its first fields. */
export function sayBriefly(matching: Matching): string {
  if (typeof matching === 'string') return sayMatching(matching);
  const partial: PartialElement = onlyPart(matching) ?? matching;
  const { name, attributes = {}, children } = partial;
  if (typeof name !== 'string' || !isJsonObject(attributes)) return sayMatching(matching);
  const key = namingField(partial);
  if (!key && partial.mentions) return name + sayMentions(partial);
  const known = key ? (attributes[key] as string) : textOf(partial);
  if (known) return `${name} ${compactJson(known, MAX_TEXT).replace(/[^"]…$/, '…"')}`;
  const fields = Object.entries(attributes).filter(([, wanted]) => !isDigest(wanted));
  const said = fields.slice(0, FIELDS_SAID).map(([key, wanted]) => `${key} ${sayPlainly(wanted)}`);
  if (said.length > 0) return `${name} (${said.join(', ')})`;
  const parts = Array.isArray(children) ? children.filter((child) => typeof child !== 'string').map(sayBriefly) : [];
  const telling = parts.find((part) => /["(]/.test(part));
  return telling ? `${name} with ${telling}` : known === '' ? `empty ${name}` : name;
}

/**
 * Why no member matches: none is like it, or the likest has something else. `there` says where it should be, and `stretch` is
 * what stands there.
 */
export function sayMissing(
  members: readonly Json[],
  matching: Matching,
  inTree: boolean,
  there: string,
  stretch: readonly Json[] = [],
): string {
  const nearest =
    inTree &&
    typeof matching !== 'string' &&
    (nearestTo(members.filter(isJsonObject) as Element[], matching) ?? onlyText(stretch as Element[], matching));
  const what = sayBriefly(matching);
  if (!nearest) return `there is no ${what}${there}`;
  const [miss, nearestName] = [sayMiss(nearest, matching), sayBriefly(asPartial(nearest))];
  if (namingField(matching) && !isNamedAlike(nearest, matching))
    return `there is no ${what}${there}; the nearest is ${nearestName}`;
  return nearestName === what || (isNamedAlike(nearest, matching) && !miss.startsWith('reads'))
    ? `${what} is there, but ${miss}`
    : `there is no ${what}${there}; the nearest ${miss}`;
}

/** Where a member stands: `is after paragraph "Kitchen"`. */
export function sayMisplaced(members: readonly Json[], index: number): string {
  const earlier = members.slice(0, index).findLast(isJsonObject) as Element | undefined;
  if (index === 0) return 'comes first';
  return earlier && Array.isArray(earlier.children)
    ? `is after ${sayBriefly(asPartial(earlier))}`
    : `is number ${index + 1}`;
}

/** A text in other words is known by its place. */
function onlyText(stretch: Element[], partial: PartialElement): Element | undefined {
  const texts = stretch.filter((one) => one.name === partial.name && holdsText(one) && readableText(one));
  return texts.length === 1 && textOf(partial) ? texts[0] : undefined;
}

function asPartial(element: Element): PartialElement {
  const { name, attributes } = element;
  const text = readableText(element);
  return { name, attributes, ...((text || holdsText(element)) && { text }) };
}

function namingField({ attributes = {} }: PartialElement): string | undefined {
  const given = Object.keys(attributes).filter((key) => typeof attributes[key] === 'string' && attributes[key]);
  return NAMING.flatMap((naming) => given.filter((key) => naming.test(key)))[0];
}

function isNamedAlike(element: Element, partial: PartialElement): boolean {
  const [first] = (textOf(partial) ?? '').split(' / ');
  const key = namingField(partial);
  if (key) return meetsValue(attribute(element, key), partial.attributes?.[key] ?? null);
  return !!first && readableText(element).split(' / ')[0] === first;
}

function nearestTo(members: readonly Element[], partial: PartialElement): Element | undefined {
  let best: { score: number; element: Element } | undefined;
  for (const element of members) {
    const score = element.name === (partial.name ?? element.name) ? closeness(element, partial) : 0;
    if (score > (best?.score ?? 0)) best = { score, element };
  }
  return best?.element;
}

/** Above 0 where the element is a try at the member: of its name, or with half of its words, or else of its fields and parts. */
function closeness(element: Element, partial: PartialElement): number {
  const text = textOf(partial);
  const share = sharedFields(element, partial);
  if (isNamedAlike(element, partial)) return 2 + share;
  if (text === undefined) return share < 0.5 ? 0 : share;
  const wordsIn = (some: string): Set<string> => new Set(some.split(/[\s/]+/).filter(Boolean));
  const [wanted, found] = [wordsIn(text), wordsIn(readableText(element))];
  const words = [...found].filter((word) => wanted.has(word)).length / Math.max(found.size, wanted.size, 1);
  return words < 0.5 ? 0 : words + share / 10;
}

/** The share of its fields and parts that the element has, where a part counts by its own share. */
function sharedFields(element: Element, { attributes = {}, children = [] }: PartialElement): number {
  const shares = [
    ...Object.entries(attributes).map(([key, wanted]) => Number(meetsValue(attribute(element, key), wanted))),
    ...children
      .filter((part) => typeof part !== 'string')
      .slice(0, 20)
      .map((part) =>
        childElements(element, part.name).reduce((most, one) => Math.max(most, 0.5 + sharedFields(one, part) / 2), 0),
      ),
  ];
  return shares.length > 0 ? shares.reduce((sum, one) => sum + one) / shares.length : 1;
}

function sayMiss(element: Element, partial: PartialElement): string {
  const [unmet = '', text] = [firstUnmet(element, partial), textOf(partial)];
  if (unmet === 'middle') return 'is not centred';
  if (unmet === '@width' && partial.proportion && !hasProportion(element, partial.proportion)) return 'is stretched';
  if (isRun(partial) && unmet.startsWith('@') && (partial.or || partial.attributes?.[unmet.slice(1)] === 'true'))
    return `lacks ${sayLook(partial)}`;
  if (unmet.startsWith('@')) return sayField(element, unmet.slice(1), partial.attributes?.[unmet.slice(1)] ?? null);
  if (
    unmet === 'text' ||
    (text !== undefined && !partial.mentions && holdsText(element) && wholeText(element) !== text)
  ) {
    const [wanted, found] = sayValues(partial.mentions ? undefined : text, wholeText(element));
    return found.startsWith('"…') ? `reads ${found}, not ${wanted}` : `reads ${found}`;
  }
  const held = childElements(element);
  const parts = (partial.children ?? []).filter((child) => typeof child !== 'string');
  const spare = held.filter((one) => parts.every((part) => firstUnmet(one, part)));
  const missing = parts.find((part) => held.every((one) => firstUnmet(one, part)));
  if (missing) return sayLack(missing, spare, text);
  if (unmet !== 'child_count') return 'has its parts in another order or number';
  return spare[0] ? `also has ${sayBriefly(asPartial(spare[0]))}` : 'has one of its parts twice';
}

function sayLack(part: PartialElement, spare: Element[], whole?: string): string {
  const ofKind = spare.filter(({ name }) => name === (part.name ?? name));
  const other = nearestTo(ofKind, part) ?? (ofKind.length === 1 && !isRun(part) ? ofKind[0] : undefined);
  const what = isRun(part) ? sayBriefly(part).replace(/^run /, '') : sayBriefly(part);
  if (other) {
    const miss = sayMiss(other, part);
    // A part that only holds another adds nothing to where the fault is.
    const isWrapper =
      what.startsWith(`${part.name} with `) || (/^has (no|a) /.test(miss) && textOf(part) !== undefined);
    if (isWrapper) return miss;
    if (miss.startsWith('reads')) return `has ${sayBriefly(asPartial(other))} in place of ${what}`;
    return isRun(part) && part.text === whole ? miss : `has ${what}, which ${miss}`;
  }
  const look = sayLook(part);
  return isRun(part)
    ? `is formatted otherwise around ${what}${look && `, which should have ${look}`}`
    : `has no ${what}`;
}

function sayField(element: Element, field: string, wanted: Wanted): string {
  const found = attribute(element, field);
  if (isDigest(wanted) || isDigest(found)) return `is another ${element.name}`;
  if (found === undefined) return `has no ${field}, which should be ${sayPlainly(wanted)}`;
  return `has ${field} ${sayPlainly(found)}, ${wanted === null ? 'and should have none' : `not ${sayPlainly(wanted)}`}`;
}

function sayPlainly(wanted: Wanted): string {
  return typeof wanted === 'string' ? sayValues(wanted, undefined)[0] : tidyNumbers(sayWanted(wanted));
}
