import type { TreeDifference } from '../../toolkit/meaning/comparison/compare-trees.js';
import { isRefusedValue } from '../../toolkit/text/refused-values.js';
import type { Drafting } from './drafting.js';
import { joinParts, parentsOf, type DraftedPart } from './edit.js';
import { exceptionsFor } from './exceptions.js';
import { isTooLarge } from './partial.js';
import { addedMember } from './parts/added-member.js';
import { changedValue } from './parts/changed-value.js';
import { editedMember } from './parts/edited-member.js';
import { embeddedObject } from './parts/embedded-object.js';
import { innerChanges } from './parts/inner-change.js';
import { removedMember } from './parts/removed-member.js';
import { reorderedMembers } from './parts/reordered-members.js';
import { wholeElement } from './parts/whole-element.js';
import { siblingRanks } from './ranks.js';
import { branchesOf, differencesIn, planSteps, type PlanStep } from './plan.js';

/** The checks that require these differences, at most `limit` of them. */
export function requiredParts(differences: TreeDifference[], limit: number, drafting: Drafting): DraftedPart {
  const embedded = new Map(
    differences.length <= limit / 2 ? differences.map((one) => [one, embeddedObject(one, drafting)]) : [],
  );
  const objects = joinParts([...embedded.values()].filter((part) => part !== undefined));
  const others = differences.filter((one) => !embedded.get(one));
  return joinParts([objects, plannedParts(others, limit - objects.checks.length, drafting)]);
}

function plannedParts(differences: TreeDifference[], limit: number, drafting: Drafting): DraftedPart {
  if (differences.length === 0) return joinParts([]);
  const root = branchesOf(differences, { before: drafting.seed, after: drafting.end });
  const part = joinParts(
    planSteps(root, limit, drafting).map((step) => partOf(step, drafting) ?? wholeElement(step.branch, drafting)),
  );
  const distinct = new Map(part.checks.map((check) => [JSON.stringify({ ...check, id: undefined }), check]));
  return distinct.size <= limit ? { ...part, checks: [...distinct.values()] } : wholeElement(root, drafting);
}

/** Undefined when the step can't be written out, and the demonstration must stand for it. */
function partOf({ how, branch }: PlanStep, drafting: Drafting): DraftedPart | undefined {
  if (how === 'whole') return undefined;
  const parts =
    how === 'each' ? branch.own.map((one) => differencePart(one, drafting)) : memberParts({ how, branch }, drafting);
  if (!parts.every((part) => part !== undefined)) return undefined;
  const part = joinParts(parts);
  return isRefusedValue(part.checks, drafting.prompt.text) ? undefined : part;
}

function memberParts({ how, branch }: PlanStep, drafting: Drafting): (DraftedPart | undefined)[] {
  const container = drafting.namer.pointerTo(parentsOf(branch)!)!;
  const inside = how === 'inside' && innerChanges(branch, container, drafting);
  if (!inside && isTooLarge(branch.after)) return [undefined];
  const all = differencesIn(branch);
  const checked = inside || [{ check: editedMember(branch.after, all, container, drafting), differences: all }];
  return checked.map(({ check, differences }) => withExceptions({ checks: [check], free: [] }, differences, drafting));
}

function differencePart(difference: TreeDifference, drafting: Drafting): DraftedPart | undefined {
  const pointer = drafting.namer.pointerTo(difference)!;
  if (difference.kind === 'order') return reorderedMembers(difference, pointer, drafting);
  if (difference.kind === 'added') {
    const part = withExceptions(addedMember(difference, pointer, drafting), [difference], drafting);
    return joinParts([part, { exceptions: siblingRanks(difference, drafting) }]);
  }
  const check =
    difference.kind === 'value'
      ? changedValue(difference, pointer, drafting)
      : removedMember(difference, pointer, drafting);
  return withExceptions({ checks: [check], free: [] }, [difference], drafting);
}

function withExceptions(
  part: Omit<DraftedPart, 'exceptions'>,
  differences: TreeDifference[],
  { meaning }: Drafting,
): DraftedPart {
  const reason = `part of the edit, which ${part.checks[0]?.id} checks`;
  return { ...part, exceptions: differences.flatMap((difference) => exceptionsFor(difference, meaning, reason)) };
}
