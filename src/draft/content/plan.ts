import type { Piece, TreeDifference } from '../../kernel/index.js';
import { changesRuns, differencesIn, type Branch } from '../../toolkit/drafting/branches.js';
import type { Drafting } from '../../toolkit/drafting/drafting.js';
import { isTooLarge, isTooLargeToAdd } from '../../toolkit/drafting/partial.js';
import { movedMembers } from '../../toolkit/meaning/comparison/moved-members.js';
import { childElements } from '../../toolkit/tree/elements.js';

/**
 * How to check a branch: each of its own differences by pointer, each difference inside it by the way down to it, as one
 * member known by its content, or against the demonstration.
 */
export type PlanStep = { how: Piece['scope']; branch: Branch };

/** The finest steps that need no more than `limit` checks. `branch` has a pointer. */
export function planSteps(branch: Branch, limit: number, drafting: Drafting): PlanStep[] {
  const whole: PlanStep[] = [{ how: 'whole', branch }];
  const isUnlistable = branch.own.some(
    (one) =>
      (one.kind === 'added' && isTooLargeToAdd(one.member, drafting)) || (one.kind === 'value' && one.field === '#tag'),
  );
  if (isUnlistable || weightOf(branch.own) + branch.branches.length > limit) return whole;
  const below: PlanStep[][] = [];
  for (const child of branch.branches) {
    const isNamed = drafting.namer.pointerTo(child) !== undefined;
    if (isNamed && !changesRuns(child)) below.push(planSteps(child, limit, drafting));
    else if (!isNamed && isCheckedInside(child, limit, drafting)) below.push([{ how: 'inside', branch: child }]);
    else if (!isTooLarge(child.after)) below.push([{ how: 'member', branch: child }]);
    else if (isNamed) below.push([{ how: 'whole', branch: child }]);
    else return whole;
  }
  const costOf = (steps: PlanStep[]): number => steps.reduce((sum, step) => sum + costOfStep(step), 0);
  while (weightOf(branch.own) + costOf(below.flat()) > limit) {
    const costs = below.map(costOf);
    const dearest = costs.indexOf(Math.max(...costs));
    below[dearest] = [{ how: 'whole', branch: branch.branches[dearest]! }];
  }
  return [{ how: 'difference', branch }, ...below.flat()];
}

/** All of a member is spelled out only where it is small and no unknown noise may lie in it. */
function isCheckedInside(member: Branch, limit: number, { inferred }: Drafting): boolean {
  const isUnspellable = isTooLarge(member.after) || (inferred && childElements(member.after.element).length > 0);
  return isUnspellable && !changesRuns(member) && differencesIn(member).length <= limit / 2;
}

function costOfStep({ how, branch }: PlanStep): number {
  if (how === 'inside') return differencesIn(branch).length;
  return how === 'difference' ? weightOf(branch.own) : 1;
}

function weightOf(differences: TreeDifference[]): number {
  return differences.reduce((sum, one) => sum + (one.kind === 'order' ? movedMembers(one.members).length : 1), 0);
}
