// Two checks are about the same request if they count the same member, however each of them words it.
import { withNested } from '../grade/compared-files.js';
import type { Check, Element } from '../kernel/index.js';
import { resolveInFile } from '../toolkit/meaning/checks/checked-view.js';
import { isMatch, type Matching } from '../toolkit/meaning/members/matching.js';
import { isElement } from '../toolkit/tree/elements.js';
import { every, those, type Evidence, type Known } from './evidence.js';

/** The members among which a `member_count` counts. */
export async function membersFor(check: Check, { documents }: Known): Promise<Element[]> {
  const found = await resolveInFile({ ...check, pointer: check.pointer as string }, documents);
  const held = found.status === 'found' && (found.role === 'element' ? (found.value as Element).children : found.value);
  return Array.isArray(held) ? (held as Element[]).filter(isElement) : [];
}

/** Those that the checks, or checks inside them, match in a state. */
export async function countedBy(checks: Check[], state: Known, { environment }: Evidence): Promise<Element[]> {
  const counting = checks
    .flatMap((check) => withNested(environment.registry, check))
    .filter(({ kind, matching, guard }) => kind === 'member_count' && matching && !guard);
  const matched = counting.map(async (check) =>
    (await membersFor(check, state)).filter((one) => isMatch(one, check.matching as Matching, true)),
  );
  return (await Promise.all(matched)).flat();
}

/** A draft of `state` asks for all of its edits. This leaves out those that `others` already ask for, unless nothing would remain. */
export async function withoutOtherRequests(
  drafted: Check[],
  { own, others }: { own: Check[]; others: Check[] },
  state: Known,
  evidence: Evidence,
): Promise<Check[]> {
  const asking = await those(others, (one) =>
    every(evidence.unedited, async (seed) => !(await evidence.passes(one, seed))),
  );
  const [ours, theirs] = [await countedBy(own, state, evidence), await countedBy(asking, state, evidence)];
  const left = await those(drafted, async (check) => {
    const members = await countedBy([check], state, evidence);
    return members.length === 0 || members.some((one) => ours.includes(one) || !theirs.includes(one));
  });
  return left.some(({ guard }) => !guard) ? left : drafted;
}
