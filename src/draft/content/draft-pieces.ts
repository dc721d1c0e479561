import type { Check, Claim, DraftContext, Edit, Piece, TreeDifference } from '../../kernel/index.js';
import { branchesOf, differencesIn, type Branch } from '../../toolkit/drafting/branches.js';
import { draftingOf, type Drafting } from '../../toolkit/drafting/drafting.js';
import { parentsOf } from '../../toolkit/drafting/edit.js';
import { isTooLarge } from '../../toolkit/drafting/partial.js';
import { stringifyJson } from '../../toolkit/text/json-text.js';
import { isRefusedValue } from '../../toolkit/text/refused-values.js';
import { planSteps, type PlanStep } from './plan.js';

/** Claims for all of these differences, with no more checks than there is room for. */
export async function draftPieces(open: TreeDifference[], edit: Edit, context: DraftContext): Promise<Claim[]> {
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

  async function whole(branch: Branch): Promise<Claim[]> {
    const claim = await offer({ ...heldBy(branch), scope: 'whole' });
    return claim ? [claim] : [];
  }

  const root = branchesOf(open, { before: edit.seed, after: edit.end });
  const claims: Claim[] = [];
  for (const step of planSteps(root, context.room, drafting))
    claims.push(...((await spelledOut(step)) ?? (await whole(step.branch))));
  return distinctChecks(claims).length <= context.room ? claims : whole(root);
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
