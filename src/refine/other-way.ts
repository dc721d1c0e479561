// A pivot table beside the data, where the demonstration has it on a new sheet, is no loosening of any one check.
import { withNested } from '../grade/compared-files.js';
import { kindOf } from '../grade/evaluate-checks.js';
import type { Check, Task } from '../kernel/index.js';
import { allOf, bare, named, orElse, replaced } from './check-groups.js';
import { withoutOtherRequests } from './counted-members.js';
import { checksIn, isSameCheck, those, type Evidence, type Known } from './evidence.js';

/** These checks, with the attempt in place of the demonstration where they compare with one. */
export function asIn(attempt: Known, checks: Check[], evidence: Evidence): Check | undefined {
  const { registry } = evidence.environment;
  const nested = checks.flatMap((check) => withNested(registry, check));
  if (!nested.some((one) => 'baselineFiles' in kindOf(registry, one))) return allOf(checks);
  const file = nested.find((one) => one.file)?.file ?? '';
  return attempt.model && { kind: 'like_save', file, ...attempt.model, checks: checks.map(bare) };
}

/**
 * What takes the place of the checks that the attempt fails: either all of them hold, or what a draft of the attempt asks.
 * Each way keeps its own guards, so what one allows is not allowed in the other. Empty if the attempt simply left them out.
 */
export async function withOtherWay(
  failing: Check[],
  others: Check[],
  attempt: Known,
  evidence: Evidence,
): Promise<Check[] | undefined> {
  const guards = failing.filter(({ guard }) => guard);
  const isLike = (one: Check, some: Check[]): boolean =>
    some.some(({ kind, file }) => kind === one.kind && file === one.file);
  // The guards that the attempt passes stay as they are, for both ways.
  const isWanted = (one: Check): boolean =>
    !one.guard || isLike(one, guards) || (guards.length > 0 && !isLike(one, others));
  const fresh = (await evidence.drafted(undefined, attempt)).filter(
    (one) => isWanted(one) && !others.some((other) => isSameCheck(one, other)),
  );
  const drafted = await withoutOtherRequests(fresh, { own: failing, others }, attempt, evidence);
  const own = await those(drafted, async (one) => {
    const check = asIn(attempt, [one], evidence);
    return !!check && evidence.passes(check, attempt);
  });
  if (own.length === 0) return guards.length + drafted.length === 0 ? [] : undefined;
  const way = asIn(attempt, own, evidence);
  const first = failing.find(({ guard }) => !guard) ?? failing[0]!;
  return way && [orElse({ ...named(first), ...allOf(failing) }, way)];
}

/** An attempt that is now labelled wrong is no longer a way to do the task. */
export function withoutLostWays(task: Task, evidence: Evidence): { task: Task; changed: [Check, Check][] } {
  const isLost = ({ kind, attempt }: Check): boolean =>
    kind === 'like_save' && typeof attempt === 'string' && !evidence.baselines.kept?.has(attempt);
  const pruned = (check: Check): Check => {
    if (!Array.isArray(check.checks)) return check;
    const nested = (check.checks as Check[]).filter((one) => check.kind !== 'any_of' || !isLost(one));
    return { ...check, checks: nested.map(pruned) };
  };
  const changed = checksIn(task).flatMap((check): [Check, Check][] =>
    isSameCheck(check, pruned(check)) ? [] : [[check, pruned(check)]],
  );
  return { task: changed.reduce((one, [old, check]) => replaced(one, [old], [check]), task), changed };
}
