import type { Element, Place, TreeDifference } from '../../../kernel/index.js';
import { attribute, childElements, isElement, normalizeSpace, wholeText } from '../../tree/elements.js';
import { TEXT, trailOf } from '../../tree/places.js';
import { holdsText, isRun } from '../../tree/runs.js';
import { TAG } from './compare-trees.js';
import { comparedFields } from './fingerprint.js';
import type { Meaning } from './meaning.js';
import { movedMembers } from './moved-members.js';

export const NOT_SET = 'not set';
const MAX_NAME = 40;
const MAX_VALUE = 80;
const CONTEXT = 20;

/** A difference as a user would put it: `Orders!C14 was 3, is 4`. */
export function sayDifference(difference: TreeDifference, meaning: Meaning): string {
  switch (difference.kind) {
    case 'value': {
      const what = sayField(difference.before, difference.field, meaning);
      if (isDigest(difference.was) && isDigest(difference.is)) return `${what} changed`;
      const [was, is] = sayValues(difference.was, difference.is);
      return `${what} was ${was}, is ${is}`;
    }
    case 'added':
    case 'removed':
      return `${sayMember(difference.member, meaning)} was ${difference.kind}`;
    case 'order':
      return `${sayPlace(movedMembers(difference.members)[0]?.[0] ?? difference.before, meaning)} was moved`;
  }
}

export function sayField(place: Place, field: string, meaning: Meaning): string {
  const name = sayPlace(place, meaning);
  if (field === TEXT || field === 'value') return name;
  return `${field === TAG ? 'the kind' : field} of ${name}`;
}

/** The place by the members on the way to it that have a name. One that has none is told by its number. */
export function sayPlace(place: Place, meaning: Meaning): string {
  const isNameless = !isRun(place.element) && nameOf(place, meaning) === undefined;
  let said = '';
  for (const step of trailOf(place).slice(1)) {
    const name =
      isRun(step.element) && said !== ''
        ? undefined
        : (nameOf(step, meaning) ??
          (isNameless ? numbered(step) : undefined) ??
          (step === place ? step.element.name : undefined));
    if (name) said += (said ? (meaning.identityRule(step)?.join ?? ' > ') : '') + name;
  }
  return said || 'the document';
}

/** The place, with what it holds where its name doesn't say. */
export function sayMember(member: Place, meaning: Meaning): string {
  const said = sayPlace(member, meaning);
  const text = readableText(member.element);
  if (text) return said.includes(shorten(text, MAX_NAME)) ? said : `${said} (${quote(text, MAX_NAME)})`;
  const naming = meaning.identityRule(member)?.by ?? [];
  const fields = comparedFields(member, meaning).filter(
    ([name, value]) => value && !naming.includes(name) && !isDigest(value) && !said.endsWith(JSON.stringify(value)),
  );
  const held = fields.map(([name, value]) => `${name} ${tidyNumbers(value ?? '')}`).join(', ');
  // The start of a long list adds nothing to a name.
  const isNamed = held.length > MAX_VALUE && said.endsWith('"');
  return held && !isNamed ? `${said} (${shorten(held, MAX_VALUE)})` : said;
}

/** A hash of pixels or bytes tells a user only that they differ. */
export function isDigest(value: unknown): boolean {
  return typeof value === 'string' && /^_?(?=.*[a-f])[0-9a-f]{16,}$/.test(value);
}

/** `18.0000000000000000` is 18. */
export function tidyNumbers(text: string): string {
  return text.replace(/(?<![\w.])[0-9]{1,15}\.[0-9]{8,}(?![\w.])/g, (numeral) => String(Number(numeral)));
}

/** Its text, with a slash between one paragraph or cell and the next. */
export function readableText(element: Element): string {
  if (holdsText(element)) return tidyNumbers(normalizeSpace(wholeText(element)));
  return childElements(element).map(readableText).filter(Boolean).join(' / ');
}

/** `row 4`, where there are other rows. */
function numbered({ element: { name }, parent, index }: Place): string | undefined {
  let [number, count] = [0, 0];
  parent?.element.children.forEach((other, at) => {
    if (!isElement(other) || other.name !== name) return;
    count++;
    if (at <= index) number++;
  });
  return count > 1 ? `${name} ${number}` : undefined;
}

/** Two long values are shown from just before where they part. */
export function sayValues(was: string | undefined, is: string | undefined): [string, string] {
  let same = 0;
  if (was && is && Math.max(was.length, is.length) > MAX_VALUE)
    while (same < was.length && was[same] === is[same]) same++;
  const start = same > CONTEXT ? (was ?? '').lastIndexOf(' ', same - CONTEXT) + 1 : 0;
  const say = (value: string | undefined): string => {
    if (value === undefined) return NOT_SET;
    if (isDigest(value)) return 'set';
    return /^-?[0-9]+(\.[0-9]+)?$/.test(value) && value.length <= MAX_NAME
      ? tidyNumbers(value)
      : quote((start ? '…' : '') + value.slice(start), MAX_VALUE);
  };
  return [say(was), say(is)];
}

function nameOf(place: Place, meaning: Meaning): string | undefined {
  const { element } = place;
  const rule = meaning.identityRule(place);
  const labelled = rule?.label?.replace(/\{([^}]+)\}/g, (_, field: string) => attribute(element, field) ?? '');
  if (labelled) return labelled;
  const identity = rule?.by
    .map((field) => attribute(element, field))
    .filter((value) => value && !isDigest(value))
    .join(', ');
  const name =
    identity ||
    attribute(element, 'name') ||
    attribute(element, 'title') ||
    (holdsText(element) && readableText(element));
  return name ? `${element.name} ${quote(name, MAX_NAME)}` : undefined;
}

function quote(text: string, length: number): string {
  return JSON.stringify(shorten(text, length));
}

function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}
