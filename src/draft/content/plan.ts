import type { TreeDifference } from '../../toolkit/meaning/comparison/compare-trees.js';
import { movedMembers } from '../../toolkit/meaning/comparison/moved-members.js';
import { childElements } from '../../toolkit/tree/elements.js';
import type { Place } from '../../toolkit/tree/places.js';
import { remembered } from '../../toolkit/remembering.js';
import type { Drafting } from './drafting.js';
import { parentsOf, type Counterparts } from './edit.js';
import { isTooLarge, isTooLargeToAdd } from './partial.js';

/** An element on the way to some differences. */
export interface Branch extends Counterparts {
  own: TreeDifference[];
  branches: Branch[];
}

/**
 * How to check a branch: each of its own differences by pointer, each difference inside it by the way down to it, as one
 * member known by its content, or against the demonstration.
 */
export type PlanStep = { how: 'each' | 'inside' | 'member' | 'whole'; branch: Branch };

export function branchesOf(differences: TreeDifference[], root: Counterparts): Branch {
  const branches = new Map<Place, Branch>();
  const branchOf = (pair: Counterparts): Branch =>
    remembered(branches, pair.after, () => {
      const branch: Branch = { before: pair.before, after: pair.after, own: [], branches: [] };
      const parents = parentsOf(pair);
      if (parents) branchOf(parents).branches.push(branch);
      return branch;
    });
  for (const difference of differences) branchOf(difference).own.push(difference);
  return branchOf(root);
}

export function differencesIn({ own, branches }: Branch): TreeDifference[] {
  return [...own, ...branches.flatMap(differencesIn)];
}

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
  return [{ how: 'each', branch }, ...below.flat()];
}

/** All of a member is spelled out only where it is small and no unknown noise may lie in it. */
function isCheckedInside(member: Branch, limit: number, { inferred }: Drafting): boolean {
  const isUnspellable = isTooLarge(member.after) || (inferred && childElements(member.after.element).length > 0);
  return isUnspellable && !changesRuns(member) && differencesIn(member).length <= limit / 2;
}

function costOfStep({ how, branch }: PlanStep): number {
  if (how === 'inside') return differencesIn(branch).length;
  return how === 'each' ? weightOf(branch.own) : 1;
}

function weightOf(differences: TreeDifference[]): number {
  return differences.reduce((sum, one) => sum + (one.kind === 'order' ? movedMembers(one.members).length : 1), 0);
}

/** Where a text is split into runs is no part of what a user did, so a paragraph's runs are checked together. */
export function changesRuns({ before, after, own, branches }: Branch): boolean {
  const holdsRuns = [before, after].some(({ element }) => childElements(element, 'run').length > 0);
  return (
    holdsRuns &&
    (branches.some((branch) => branch.after.element.name === 'run') ||
      own.some((one) => 'member' in one && one.member.element.name === 'run'))
  );
}
