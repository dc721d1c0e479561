import type { Counterparts, Place, TreeDifference } from '../../kernel/index.js';
import { remembered } from '../remembering.js';
import { childElements } from '../tree/elements.js';
import { isRun, RUN } from '../tree/runs.js';
import { parentsOf } from './edit.js';

/** An element on the way to some differences. */
export interface Branch extends Counterparts {
  own: TreeDifference[];
  branches: Branch[];
}

export function branchesOf(differences: TreeDifference[], root: Counterparts): Branch {
  const branches = new Map<Place, Branch>();
  const branchOf = (pair: Counterparts): Branch =>
    remembered(branches, pair.after, () => {
      const branch: Branch = { before: pair.before, after: pair.after, own: [], branches: [] };
      const parents = pair.after === root.after ? undefined : parentsOf(pair);
      if (parents) branchOf(parents).branches.push(branch);
      return branch;
    });
  for (const difference of differences) branchOf(difference).own.push(difference);
  return branchOf(root);
}

export function differencesIn({ own, branches }: Branch): TreeDifference[] {
  return [...own, ...branches.flatMap(differencesIn)];
}

/** Where a text is split into runs is no part of what a user did, so a paragraph's runs are checked together. */
export function changesRuns({ before, after, own, branches }: Branch): boolean {
  const holdsRuns = [before, after].some(({ element }) => childElements(element, RUN).length > 0);
  return (
    holdsRuns &&
    (branches.some((branch) => isRun(branch.after.element)) ||
      own.some((one) => 'member' in one && isRun(one.member.element)))
  );
}
