import type { Place } from '../../kernel/index.js';
import { hasProportion, type PartialElement, type Wanted } from '../meaning/members/matching.js';
import { parseDecimal } from '../text/numbers.js';
import { isRefusedValue } from '../text/refused-values.js';
import { attribute, wholeText } from '../tree/elements.js';
import { childPlaces, TEXT } from '../tree/places.js';
import { isRun } from '../tree/runs.js';
import { placeLimits } from './box.js';
import type { Drafting } from './drafting.js';
import { fixedByOthers } from './original.js';
import { looseRange } from './loose-range.js';
import { withLooseWording } from './loose-wording.js';
import { isParagraph } from './roles.js';
import { sizeLimit } from './size-limit.js';
import { spokenParts } from './spoken-parts.js';

/** A larger member is not written out, but compared with the demonstration. */
const MAX_ELEMENTS = 120;
const MAX_ELEMENTS_TO_PICK_FROM = 3000;

export type OnFree = (place: Place, field: string, reason: string) => void;

/** What a field that the edit set must be, with the leeway that the prompt or the rules give it. */
export function wantedValue(place: Place, field: string, drafting: Drafting): Wanted {
  return looseRange(place, field, drafting) ?? sameValue(place, field, drafting);
}

function sameValue(place: Place, field: string, { meaning, prompt }: Drafting): Wanted {
  const value = attribute(place.element, field);
  if (value === undefined) return null;
  const date = prompt.statedDate(value);
  if (date) return { starts_with: date };
  const ignoring = meaning.fieldRule('spelling', place, field)?.ignore;
  if (ignoring && ![...ignoring].some((character) => prompt.text.includes(character)))
    return { equals: value, ignoring };
  const numeric = meaning.fieldRule('numeric', place, field);
  if (!numeric || !/[0-9]/.test(value)) return value;
  const number = parseDecimal(value);
  if (number !== undefined && Math.abs(number) > Number.MAX_SAFE_INTEGER) return value;
  return number !== undefined && !numeric.tolerance
    ? number
    : { equals: number ?? value, tolerance: numeric.tolerance ?? 0 };
}

/** A new member, with all that is required of it and nothing that is free. */
export function newMember(member: Place, drafting: Drafting, onFree: OnFree): PartialElement {
  return spokenParts(requiredOf(member, drafting, onFree), member, drafting, onFree);
}

function requiredOf(member: Place, drafting: Drafting, onFree: OnFree, inOld = false): PartialElement {
  const { meaning, evidence, prompt } = drafting;
  const isOld = inOld || drafting.isCarriedOver(member);
  const isFixed = fixedByOthers(member, drafting);
  const whyFree = (field: string, value: string): string | undefined => {
    const isMachineMade = isRefusedValue(value, prompt) || meaning.fieldRule('open', member, field)?.generated;
    return (isOld || isFixed(field)) && !isMachineMade ? undefined : evidence.whyFree(member, field, value);
  };
  const attributes: [string, Wanted][] = [];
  const limits = isOld ? new Map<string, Wanted>() : placeLimits(member, drafting);
  for (const [field, value] of Object.entries(member.element.attributes)) {
    const [limit, isDerived] = [
      limits.get(field) ?? sizeLimit(member, field, drafting),
      meaning.isDerived(member, field),
    ];
    const reason = isDerived ? undefined : whyFree(field, value);
    const wanted = isOld || isFixed(field) ? sameValue : wantedValue;
    if (!isDerived && reason === undefined) attributes.push([field, wanted(member, field, drafting)]);
    else if (limit) attributes.push([field, limit]);
    else if (reason) onFree(member, field, reason);
  }
  const children = childPlaces(member);
  const text = children.length ? '' : wholeText(member.element);
  const textIsFree = text && whyFree(TEXT, text);
  if (textIsFree) onFree(member, TEXT, textIsFree);
  const parts = children
    .filter((child) => isOld || !isOptional(child, drafting))
    .map((child) => requiredOf(child, drafting, onFree, isOld));
  const isPlain = ({ attributes = {} }: PartialElement): boolean =>
    Object.entries(attributes).every(([field, wanted]) => wanted === 'false' && !prompt.asksFor(field));
  // Plain text is right however pasting or typing split it into runs.
  const plainParts =
    !isOld && parts.every((part) => isRun(part) && isPlain(part)) ? parts.map(({ attributes, ...run }) => run) : parts;
  const exact = shaped(member, attributes, textIsFree ? undefined : plainParts, drafting);
  const partial = isOld ? exact : withLooseWording(withProportion(exact, member, drafting), member, drafting);
  const mayHoldMore =
    !isOld &&
    parts.length > 0 &&
    meaning.rules.some(
      (rule) => rule.rule === 'optional' && [rule.at].flat().some((at) => at.startsWith(`${member.element.name}/`)),
    );
  const tags = parts.map(({ name = '' }) => name);
  return mayHoldMore
    ? {
        ...partial,
        child_count: Object.fromEntries(tags.map((tag) => [tag, tags.filter((one) => one === tag).length])),
      }
    : partial;
}

/** A circle or a square may have any size, but is as wide as it is high. */
function withProportion(partial: PartialElement, { element }: Place, { prompt }: Drafting): PartialElement {
  const isEven =
    ['circle', 'square'].some((shape) => prompt.isRead && prompt.asksFor(shape)) && hasProportion(element, 1);
  return isEven ? { ...partial, proportion: 1 } : partial;
}

function isOptional(part: Place, { meaning, prompt }: Drafting): boolean {
  return meaning.rulesAt('optional', part).some(({ words = [] }) => !words.some((word) => prompt.asksFor(word)));
}

/** Joins the pieces. Runs that ask for nothing but their text are said once, as the text of what holds them. */
export function shaped(
  place: Place,
  attributes: [string, Wanted][],
  children: PartialElement[] | undefined,
  { meaning }: Drafting,
): PartialElement {
  const partial: PartialElement = { name: place.element.name };
  if (attributes.length) partial.attributes = Object.fromEntries(attributes);
  if (!children) return partial;
  if (children.every((child) => isRun(child) && !child.attributes && child.text !== undefined)) {
    const text = wholeText(place.element);
    const isContainer = text === '' && attributes.length > 0 && !isParagraph(place, meaning);
    return isContainer ? { ...partial, child_count: 0 } : { ...partial, text };
  }
  const inOrder = children.length > 1 && !childPlaces(place).some((child) => meaning.isUnordered(child));
  return { ...partial, children, child_count: children.length, ...(inOrder && { in_order: true }) };
}

/** Of a member that no profile knows, a prompt picks out a few parts, so it may be much larger. */
export function isTooLargeToAdd(member: Place, { inferred, prompt }: Drafting): boolean {
  return isTooLarge(member, inferred && prompt.isGiven ? MAX_ELEMENTS_TO_PICK_FROM : MAX_ELEMENTS);
}

export function isTooLarge(place: Place, limit = MAX_ELEMENTS): boolean {
  const pending = [place.element];
  for (const element of pending) {
    if (pending.length + element.children.length > limit) return true;
    for (const child of element.children) if (typeof child !== 'string') pending.push(child);
  }
  return false;
}
