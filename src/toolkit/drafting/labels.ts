import type { Place, Subject } from '../../kernel/index.js';
import { tokensOf } from '../text/words.js';
import { childPlaces } from '../tree/places.js';
import { normalizeSpace, wholeText } from '../tree/elements.js';
import { isNameLike } from '../tree/naming/index.js';
import { holdsText } from '../tree/runs.js';
import type { RuledEdit } from './edit.js';

const LONGEST_LABEL = 80;
const SIBLINGS_NAMED = 100;
const ID_WORDS = 5;

/** What a user may call a member: its identity, its name-like fields, or its text. */
export function labelsOf(member: Place, { meaning }: Pick<RuledEdit, 'meaning'>): string[] {
  const identity = meaning.identityRule(member)?.by ?? [];
  const named = Object.entries(member.element.attributes).filter(
    ([key]) => identity.includes(key) || isNameLike(key) || /^(?:id|key|summary)$/.test(key),
  );
  const isSmall = member.element.children.length <= LONGEST_LABEL;
  const labels = [...named.map(([, value]) => value), isSmall ? normalizeSpace(wholeText(member.element)) : ''];
  return labels.filter((label) => label !== '' && label.length <= LONGEST_LABEL);
}

export function subjectOf(member: Place, edit: Pick<RuledEdit, 'meaning'>): Subject {
  const others = member.parent ? childPlaces(member.parent).filter(({ index }) => index !== member.index) : [];
  const siblings = others.slice(0, SIBLINGS_NAMED).flatMap((other) => labelsOf(other, edit));
  return { kind: member.element.name, labels: labelsOf(member, edit), siblings };
}

export function isNamedInPrompt(member: Place, edit: Pick<RuledEdit, 'meaning' | 'prompt'>): boolean {
  return labelsOf(member, edit).some((label) => edit.prompt.names(label.replace(/^\d+[.)] /, '')));
}

/** A check's id, such as `add-buy-printer-ink`. Repeats are numbered once the draft is whole. */
export function checkId(verb: string, member: Place, edit: RuledEdit, field = ''): string {
  const opening = holdsText(member.element) ? wholeText(member.element).slice(0, LONGEST_LABEL) : '';
  const isGenerated = (one: string): boolean =>
    one === member.element.attributes.id && edit.meaning.isDerived(member, 'id');
  const label =
    [...labelsOf(member, edit), opening].find((one) => /\p{L}/u.test(one) && !isGenerated(one)) ?? member.element.name;
  const words = tokensOf(`${verb} ${label}`.normalize('NFD').replace(/\p{M}/gu, '')).slice(0, ID_WORDS);
  return [...words, ...tokensOf(field)].filter((word) => /^[a-z0-9]+$/.test(word)).join('-') || 'change';
}
