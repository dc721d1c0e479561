import type { Element } from '../../kernel/index.js';
import type { TreeDifference } from '../../toolkit/meaning/comparison/compare-trees.js';
import { sayDifference, sayField, sayMember } from '../../toolkit/meaning/comparison/wording.js';
import { attribute } from '../../toolkit/tree/elements.js';
import type { Exception } from '../../toolkit/meaning/members/exception.js';
import { CHILDREN, pointerTo, pointerToField } from '../../toolkit/meaning/members/locate.js';
import { beginDrafting, contentCheck } from './drafting.js';
import { joinParts, type Edit, type DraftedPart } from './edit.js';
import { exceptionsFor, mergeExceptions } from './exceptions.js';
import { allowSaves, madeBySaving } from './other-saves.js';
import { requiredParts } from './required-parts.js';
import { setAside, type SetAside } from './set-aside.js';
import { unstatedValues } from './unstated.js';

const MAX_SET_ASIDE = 300;
const ADDED_BY_USE = 100;
const MAX_CHANGES_SHOWN = 20;

export interface ContentChange {
  file: string;
  what: string;
  before: string | null;
  after: string | null;
}

export interface EditDraft extends DraftedPart {
  changes: ContentChange[];
  /** Text and numbers that a solver has no way to know. */
  unstated: string[];
}

export interface OtherSaves {
  also: Element[];
  resaved: Element[];
}

/** Drafts at most `limit` checks for one document, and the exceptions for its guard. */
export function draftEdit(edit: Edit, limit: number, { also, resaved }: OtherSaves): EditDraft {
  const bySaving = madeBySaving(edit, resaved);
  const drafting = beginDrafting({ ...edit, differences: without(edit.differences, bySaving) });
  const aside = [...bySaving, ...setAside(drafting)];
  const required = without(edit.differences, aside);
  const writing = writingPart(edit);
  const part = joinParts([
    requiredParts(required, Math.max(1, limit - writing.checks.length), drafting),
    writing,
    ...aside
      .filter(({ follows }) => !follows)
      .slice(0, MAX_SET_ASIDE)
      .map((one) => freePart(one, edit)),
  ]);
  const saves = [
    ...also.map((tree) => ({ tree, isResaved: false })),
    ...resaved.map((tree) => ({ tree, isResaved: true })),
  ];
  return {
    ...part,
    exceptions: allowSaves(edit, mergeExceptions(part.exceptions), saves),
    changes: changesOf(required, edit),
    unstated: unstatedValues(required, drafting),
  };
}

function without(differences: TreeDifference[], aside: SetAside[]): TreeDifference[] {
  const excluded = new Set(aside.map(({ difference }) => difference));
  return differences.filter((difference) => !excluded.has(difference));
}

function freePart({ difference, reason }: SetAside, { file, meaning }: Edit): Partial<DraftedPart> {
  const anyOrder = {
    pointer: pointerToField(pointerTo(difference.before, meaning), CHILDREN),
    allow: 'move',
    reason,
  } as const;
  const exceptions: Exception[] = difference.kind === 'order' ? [anyOrder] : exceptionsFor(difference, meaning, reason);
  // An application adds to its own files as it is used: a recent document, a dialog's size.
  if (difference.kind === 'added' && file.startsWith('.')) exceptions[0] = { ...exceptions[0], count: ADDED_BY_USE };
  const what =
    difference.kind === 'value'
      ? sayField(difference.before, difference.field, meaning)
      : `whether ${sayDifference(difference, meaning)}`;
  return { exceptions, free: [{ file, pointer: exceptions[0]?.pointer ?? '/root', what, reason }] };
}

/** Line ends, a separator and the like count where the prompt speaks of them, or where they are all that changed. */
function writingPart(edit: Edit): DraftedPart {
  const { seed, end, meaning, prompt, differences } = edit;
  const checks = Object.entries(end.element.attributes).flatMap(([field, value]) => {
    const words = meaning.fieldRule('derived', end, field)?.words;
    const isAllThatChanged = differences.length === 0 && attribute(seed.element, field) !== value;
    if (!words || !(isAllThatChanged || words.some((word) => prompt.asksFor(word)))) return [];
    return [
      contentCheck(edit, field.replaceAll('_', '-'), 'value_equals', {
        pointer: pointerToField('/root', field),
        value,
      }),
    ];
  });
  return joinParts([{ checks }]);
}

function changesOf(differences: TreeDifference[], { file, meaning }: Edit): ContentChange[] {
  const changes = differences.slice(0, MAX_CHANGES_SHOWN).map((one): ContentChange => {
    if (one.kind === 'value')
      return { file, what: sayField(one.before, one.field, meaning), before: one.was ?? null, after: one.is ?? null };
    if (one.kind === 'order') return { file, what: sayDifference(one, meaning), before: null, after: null };
    const member = sayMember(one.member, meaning);
    return one.kind === 'added'
      ? { file, what: 'added', before: null, after: member }
      : { file, what: 'removed', before: member, after: null };
  });
  const more = differences.length - changes.length;
  return more > 0 ? [...changes, { file, what: `and ${more} more`, before: null, after: null }] : changes;
}
