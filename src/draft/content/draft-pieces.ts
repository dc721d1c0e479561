import type { Check, Claim, DifferenceOf, DraftContext, Edit, Piece, TreeDifference } from '../../kernel/index.js';
import { branchesOf, differencesIn, type Branch } from '../../toolkit/drafting/branches.js';
import { draftingOf, type Drafting } from '../../toolkit/drafting/drafting.js';
import { parentsOf } from '../../toolkit/drafting/edit.js';
import { usualExceptions } from '../../toolkit/drafting/exceptions.js';
import { isTooLarge, isTooLargeToAdd } from '../../toolkit/drafting/partial.js';
import { stringifyJson } from '../../toolkit/text/json-text.js';
import { isRefusedValue } from '../../toolkit/text/refused-values.js';
import { isRun } from '../../toolkit/tree/runs.js';
import { planSteps, type PlanStep } from './plan.js';

const MOST_OF_A_KIND = 3;

/** Claims for all of these differences, with no more checks than there is room for. `earlier` are the claims on the others. */
export async function draftPieces(
  open: TreeDifference[],
  earlier: Claim[],
  edit: Edit,
  context: DraftContext,
): Promise<Claim[]> {
  if (open.length === 0) return [];
  const drafting = draftingOf(edit);

  async function offer(piece: Piece): Promise<Claim | undefined> {
    for (const drafter of edit.registry.all('drafter')) {
      const claim = await drafter.draftPiece?.(piece, edit, context);
      if (claim) return claim;
    }
    return undefined;
  }

  /** Undefined when the step can't be written out, and the demonstration must stand for it. */
  async function spelledOut(step: PlanStep): Promise<Claim[] | undefined> {
    for (const pieces of divisionsOf(step, drafting)) {
      const claims = await Promise.all(pieces.map(offer));
      if (!claims.every((claim) => claim !== undefined)) continue;
      return claims.some(({ checks }) => isRefusedValue(checks, edit.prompt)) ? undefined : claims;
    }
    return undefined;
  }

  /** Filling 300 rows must not pin the chart beside them: the few new members of another kind keep their own checks. */
  async function keepingFreedoms(branches: Branch[], room: number): Promise<Claim[]> {
    const kept: Claim[] = [];
    for (const difference of fewOfTheirKind(branches.flatMap(differencesIn))) {
      const pointer = drafting.namer.pointerTo(difference);
      if (pointer === undefined || isTooLargeToAdd(difference.member, drafting) || distinctChecks(kept).length >= room)
        continue;
      const claim = await offer({
        before: difference.before,
        after: difference.after,
        scope: 'difference',
        differences: [difference],
        difference,
        pointer,
      });
      if (claim?.free?.length && !isRefusedValue(claim.checks, edit.prompt)) kept.push(claim);
    }
    return kept;
  }

  async function withWholes(spelled: Claim[], branches: Branch[]): Promise<Claim[]> {
    const claims = [
      ...spelled,
      ...(await keepingFreedoms(branches, context.room - distinctChecks(spelled).length - branches.length)),
    ];
    const others = [...earlier, ...claims].map((claim) => ({
      differences: claim.differences,
      exceptions: claim.exceptions ?? usualExceptions(claim, drafting.meaning),
    }));
    const taken = new Set(claims.flatMap(({ differences }) => differences));
    for (const { before, after, differences } of branches.map(heldBy)) {
      const rest = differences.filter((difference) => !taken.has(difference));
      const claim = await offer({ scope: 'whole', before, after, differences: rest, others });
      if (claim) claims.push(claim);
    }
    return claims;
  }

  const root = branchesOf(open, { before: edit.seed, after: edit.end });
  const [spelled, wholes]: [Claim[], Branch[]] = [[], []];
  for (const step of planSteps(root, context.room, drafting)) {
    const claims = await spelledOut(step);
    if (claims) spelled.push(...claims);
    else wholes.push(step.branch);
  }
  const fits = distinctChecks(spelled).length + wholes.length <= context.room;
  if (!fits) return withWholes([], [root]);
  return wholes.length ? withWholes(spelled, wholes) : spelled;
}

/** The new members with a tag that few of these differences are about. */
function fewOfTheirKind(differences: TreeDifference[]): DifferenceOf<'added'>[] {
  const tagOf = (one: TreeDifference): string => ('member' in one ? one.member : one.after).element.name;
  const counts = new Map<string, number>();
  for (const one of differences) counts.set(tagOf(one), (counts.get(tagOf(one)) ?? 0) + 1);
  return differences.filter(
    (one): one is DifferenceOf<'added'> =>
      one.kind === 'added' && !isRun(one.member.element) && counts.get(tagOf(one))! <= MOST_OF_A_KIND,
  );
}

/** The ways to offer a step, the finest first. */
function divisionsOf({ how, branch }: PlanStep, { namer }: Drafting): Piece[][] {
  if (how === 'whole') return [];
  if (how === 'difference') {
    const { before, after, own } = branch;
    const pointer = namer.pointerTo(branch)!;
    return [own.map((difference) => ({ scope: how, before, after, differences: [difference], difference, pointer }))];
  }
  const member = { ...heldBy(branch), container: namer.pointerTo(parentsOf(branch)!)! };
  const scopes = [...(how === 'inside' ? [how] : []), ...(isTooLarge(branch.after) ? [] : ['member' as const])];
  return scopes.map((scope) => [{ ...member, scope }]);
}

function heldBy(branch: Branch): Omit<Piece, 'scope'> {
  return { before: branch.before, after: branch.after, differences: differencesIn(branch) };
}

/** Two claims may come to the same check, as two equal new lines do. */
export function distinctChecks(claims: Claim[]): Check[] {
  const checks = claims.flatMap((claim) => claim.checks);
  return [...new Map(checks.map((check) => [stringifyJson({ ...check, id: undefined }), check])).values()];
}
