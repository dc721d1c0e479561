import { withPlainPointers } from '../audit/page/plain-pointers.js';
import { evaluateChecks, explainCheck } from '../grade/evaluate-checks.js';
import type { Check } from '../kernel/index.js';
import { allOf } from './check-groups.js';
import { isSameCheck, type Evidence } from './evidence.js';
import type { TaskChange } from './refine-task.js';

/** A change to the task in its author's words. */
export async function sayChange({ attempt, removed, added, allows }: TaskChange, evidence: Evidence): Promise<string> {
  const {
    environment: { registry },
    baselines,
  } = evidence;
  if (allows) return `It now allows this: ${allows}.`;
  const say = async (checks: Check[]): Promise<string> => {
    const plain = await withPlainPointers({ task: { name: '', prompt: '', checks }, baselines });
    return plain.checks.map((check) => explainCheck(registry, check)).join('; and ');
  };
  const [was = '', is = ''] = await Promise.all(changedIn(removed, added).map(say));
  if (removed.length === 0) return `It now also requires that ${is}.`;
  if (added.length === 0) return `It no longer requires that ${was}.`;
  const alternatives = ([first]: Check[]): Check[] => (first?.kind === 'any_of' ? (first.checks as Check[]) : []);
  const [old, now] = [alternatives(removed), alternatives(added)];
  const last = now.at(-1);
  const keepsOld = added.length === 1 && !!now[0] && isSameCheck(now[0], old[0] ?? allOf(removed));
  if (last && keepsOld && now.length > old.length) {
    // A guard's way reads as the guard itself, so what it used to refuse says more.
    const way = added[0]?.guard ? undefined : await say(last.kind === 'like_save' ? (last.checks as Check[]) : [last]);
    if (way && way !== was) return `It now also accepts that ${way}.`;
  } else if (was !== is)
    return `It required that ${withoutSharedEnd(was, is)}. It now requires that ${withoutSharedEnd(is, was)}.`;
  const state = evidence.right.find(({ name }) => name === attempt);
  const results = state ? await evaluateChecks(registry, removed, state.documents, baselines) : [];
  return `It now allows this: ${results.map(({ reason }) => reason).join('; ')}.`;
}

/** The last clauses say where a member stands, and are left out if that stays. */
function withoutSharedEnd(said: string, other: string): string {
  const start = [...said.matchAll(/, (?=after |before |as number )/g)].find(({ index }) =>
    other.endsWith(said.slice(index)),
  );
  return said.slice(0, start?.index);
}

/** Where one check of a group took the place of another, those two, without the rest of the group. */
function changedIn(removed: Check[], added: Check[]): [Check[], Check[]] {
  const [old, now] = [removed, added].map((some) =>
    some.length === 1 ? (some[0]?.checks as Check[] | undefined) : undefined,
  );
  if (!old || !now || removed[0]?.kind !== added[0]?.kind) return [removed, added];
  const only = (some: Check[], others: Check[]): Check[] =>
    some.filter((one) => !others.some((other) => isSameCheck(one, other)));
  const [gone, come] = [only(old, now), only(now, old)];
  return gone.length > 0 && come.length > 0 ? changedIn(gone, come) : [removed, added];
}
