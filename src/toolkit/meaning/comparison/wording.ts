import type { Place, TreeDifference } from '../../../kernel/index.js';
import { attribute, normalizeSpace, wholeText } from '../../tree/elements.js';
import { TEXT, trailOf } from '../../tree/places.js';
import { holdsText, isRun } from '../../tree/runs.js';
import { TAG } from './compare-trees.js';
import { comparedFields } from './fingerprint.js';
import type { Meaning } from './meaning.js';
import { movedMembers } from './moved-members.js';

export const DIFFERENCES_SAID = 3;
const MAX_NAME = 40;
const MAX_VALUE = 80;
const CONTEXT = 20;

/** A difference as a user would put it: `Orders!C14 was 3, is 4`. */
export function sayDifference(difference: TreeDifference, meaning: Meaning): string {
  switch (difference.kind) {
    case 'value': {
      const [was, is] = sayValues(difference.was, difference.is);
      return `${sayField(difference.before, difference.field, meaning)} was ${was}, is ${is}`;
    }
    case 'added':
    case 'removed':
      return `${sayMember(difference.member, meaning)} was ${difference.kind}`;
    case 'order':
      return `${sayPlace(movedMembers(difference.members)[0]?.[0] ?? difference.before, meaning)} was moved`;
  }
}

/** The first few, and how many more there are. */
export function sayDifferences(differences: readonly TreeDifference[], meaning: Meaning): string {
  const said = differences.slice(0, DIFFERENCES_SAID).map((difference) => sayDifference(difference, meaning));
  return said.join('; ') + (differences.length > said.length ? `; and ${differences.length - said.length} more` : '');
}

export function sayField(place: Place, field: string, meaning: Meaning): string {
  const name = sayPlace(place, meaning);
  if (field === TEXT || field === 'value') return name;
  return `${field === TAG ? 'the kind' : field} of ${name}`;
}

/** The place by the members on the way to it that have a name. */
export function sayPlace(place: Place, meaning: Meaning): string {
  let said = '';
  for (const step of trailOf(place).slice(1)) {
    const name =
      isRun(step.element) && said !== ''
        ? undefined
        : (nameOf(step, meaning) ?? (step === place ? step.element.name : undefined));
    if (name) said += (said ? (meaning.identityRule(step)?.join ?? ' > ') : '') + name;
  }
  return said || 'the document';
}

/** The place, with what it holds where its name doesn't say. */
export function sayMember(member: Place, meaning: Meaning): string {
  const said = sayPlace(member, meaning);
  const text = normalizeSpace(wholeText(member.element));
  if (text) return said.includes(shorten(text, MAX_NAME)) ? said : `${said} (${quote(text, MAX_NAME)})`;
  const naming = meaning.identityRule(member)?.by ?? [];
  const fields = comparedFields(member, meaning).filter(([name, value]) => value && !naming.includes(name));
  return fields.length
    ? `${said} (${shorten(fields.map(([name, value]) => `${name} ${value}`).join(', '), MAX_VALUE)})`
    : said;
}

/** Two long values are shown from just before where they part. */
export function sayValues(was: string | undefined, is: string | undefined): [string, string] {
  let same = 0;
  if (was && is && Math.max(was.length, is.length) > MAX_VALUE)
    while (same < was.length && was[same] === is[same]) same++;
  const start = same > CONTEXT ? (was ?? '').lastIndexOf(' ', same - CONTEXT) + 1 : 0;
  const say = (value: string | undefined): string => {
    if (value === undefined) return 'not set';
    return /^-?[0-9]+(\.[0-9]+)?$/.test(value) && value.length <= MAX_NAME
      ? sayNumber(value)
      : quote((start ? '…' : '') + value.slice(start), MAX_VALUE);
  };
  return [say(was), say(is)];
}

function sayNumber(numeral: string): string {
  return /\.[0-9]{10}/.test(numeral) ? String(Number(numeral)) : numeral;
}

function nameOf(place: Place, meaning: Meaning): string | undefined {
  const { element } = place;
  const rule = meaning.identityRule(place);
  const labelled = rule?.label?.replace(/\{([^}]+)\}/g, (_, field: string) => attribute(element, field) ?? '');
  if (labelled) return labelled;
  const identity = rule?.by
    .map((field) => attribute(element, field))
    .filter(Boolean)
    .join(', ');
  const name =
    identity ||
    attribute(element, 'name') ||
    attribute(element, 'title') ||
    (holdsText(element) && normalizeSpace(wholeText(element)));
  return name ? `${element.name} ${quote(name, MAX_NAME)}` : undefined;
}

function quote(text: string, length: number): string {
  return JSON.stringify(shorten(text, length));
}

function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}
