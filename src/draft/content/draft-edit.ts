import type {
  Claim,
  ContentChange,
  DraftContext,
  Edit,
  Exception,
  SetAside,
  TreeDifference,
} from '../../kernel/index.js';
import { draftingOf, type Drafting } from '../../toolkit/drafting/drafting.js';
import { exceptionsFor, mergeExceptions, usualExceptions } from '../../toolkit/drafting/exceptions.js';
import { treesOf } from '../../toolkit/drafting/saved-trees.js';
import { sayDifference, sayField, sayMember } from '../../toolkit/meaning/comparison/wording.js';
import { CHILDREN, pointerTo, pointerToField } from '../../toolkit/meaning/members/locate.js';
import { distinctChecks, draftPieces } from './draft-pieces.js';
import { allowSaves, madeBySaving, mayHoldNoise } from './other-saves.js';
import { setAside } from './set-aside.js';
import { unstatedValues } from './unstated.js';

const MAX_SET_ASIDE = 300;
const ADDED_BY_USE = 100;
const MAX_CHANGES_SHOWN = 20;

export interface EditDraft extends Required<Omit<Claim, 'differences'>> {
  changes: ContentChange[];
  /** Text and numbers that a solver has no way to know. */
  unstated: string[];
}

/** Runs the drafters over one document's differences: its checks, and the exceptions for its guard. */
export async function draftEdit(saved: Edit, context: DraftContext): Promise<EditDraft> {
  const [also, resaved] = [await treesOf(context.also, saved.file), await treesOf(context.resaved, saved.file)];
  const bySaving = madeBySaving(draftingOf(saved), resaved);
  const edit = bySaving.length ? { ...saved, differences: without(saved.differences, bySaving) } : saved;
  const drafting = draftingOf(edit);
  const aside = [...bySaving, ...(await setAside(edit, context))];
  const required = without(edit.differences, aside);
  const allowed = aside
    .filter(({ follows }) => !follows)
    .slice(0, MAX_SET_ASIDE)
    .map((one) => allowance(one, drafting));
  const claims = [...(await claimsFor(required, allowed, edit, context)), ...allowed];
  const exceptions = claims.flatMap((claim) => claim.exceptions ?? usualExceptions(claim, drafting.meaning));
  const saves = [
    ...also.map((tree) => ({ tree, isResaved: false })),
    ...resaved.map((tree) => ({ tree, isResaved: true })),
  ];
  const checked = claims.flatMap(({ differences, checks }) => (checks.length ? differences : []));
  const isChecked = new Set(checked);
  return {
    checks: distinctChecks(claims),
    exceptions: allowSaves(drafting, mergeExceptions(exceptions), saves, await mayHoldNoise(edit.file, context)),
    free: claims.flatMap(({ free = [] }) => free),
    notes: claims.flatMap(({ notes = [] }) => notes),
    changes: changesOf(required, drafting),
    unstated: await unstatedValues(
      required.filter((one) => isChecked.has(one)),
      drafting,
      context,
    ),
  };
}

/** The groups that drafters take, and the pieces of what they leave. */
async function claimsFor(
  required: TreeDifference[],
  allowed: Claim[],
  edit: Edit,
  context: DraftContext,
): Promise<Claim[]> {
  const groups: Claim[] = [];
  let open = required;
  const withRoomLeft = (): DraftContext => ({
    ...context,
    room: Math.max(1, context.room - distinctChecks(groups).filter(({ guard }) => !guard).length),
  });
  for (const drafter of edit.registry.all('drafter')) {
    const claims = (await drafter.draftGroups?.(open, edit, withRoomLeft())) ?? [];
    const taken = new Set(claims.flatMap(({ differences }) => differences));
    groups.push(...claims);
    open = open.filter((difference) => !taken.has(difference));
  }
  const claims = [...groups, ...(await draftPieces(open, [...groups, ...allowed], edit, withRoomLeft()))];
  // What asks for the edit itself comes before what only qualifies it.
  return claims.sort((a, b) => Number(a.differences.length === 0) - Number(b.differences.length === 0));
}

function without(differences: TreeDifference[], aside: SetAside[]): TreeDifference[] {
  const excluded = new Set(aside.map(({ difference }) => difference));
  return differences.filter((difference) => !excluded.has(difference));
}

function allowance({ difference, reason }: SetAside, { file, meaning }: Drafting): Claim {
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
  return {
    differences: [difference],
    checks: [],
    exceptions,
    free: [{ file, pointer: exceptions[0]?.pointer ?? '/root', what, reason }],
  };
}

function changesOf(differences: TreeDifference[], { file, meaning }: Drafting): ContentChange[] {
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
