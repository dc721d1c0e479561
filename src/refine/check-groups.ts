// Building checks out of checks, and putting them into a task.
import { MAX_CHECKS, type Check, type Task } from '../kernel/index.js';
import { checksIn } from './evidence.js';

export function orElse(check: Check, other: Check): Check {
  const alternatives = check.kind === 'any_of' ? (check.checks as Check[]) : [bare(check)];
  return { ...named(check), kind: 'any_of', checks: [...alternatives, other] } as unknown as Check;
}

export function allOf(checks: Check[]): Check {
  return checks.length === 1
    ? bare(checks[0] as Check)
    : ({ kind: 'all_of', checks: checks.map(bare) } as unknown as Check);
}

export function named({ id, guard }: Check): Partial<Check> {
  return { ...(id !== undefined && { id }), ...(guard && { guard }) };
}

export function bare({ id, guard, ...check }: Check): Check {
  return check;
}

/** The new checks stand where the first of `old` did, or else last. Each gets an id that no other has. */
export function replaced(task: Task, old: Check[], checks: Check[]): Task {
  const taken = new Set(checksIn(task).flatMap((one) => (old.includes(one) ? [] : [one.id])));
  const added = checks.map((check) => {
    const stem = check.id ?? old[0]?.id ?? 'refined';
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return Object.assign(check, { id });
  });
  const swap = (some: Check[]): Check[] =>
    some.flatMap((one) => (one === old[0] ? added : old.includes(one) ? [] : [one]));
  const parts = task.parts?.map((part) => ({ ...part, checks: swap(part.checks) }));
  return { ...task, checks: old[0] ? swap(task.checks) : [...task.checks, ...added], ...(parts && { parts }) };
}

/** What a list has no room for is joined to the last checks of the commoner sort, guards or not. */
export function withinCap(task: Task): Task {
  const fitted = (checks: Check[]): Check[] => {
    if (checks.length <= MAX_CHECKS) return checks;
    const [guards, asked] = [checks.filter(({ guard }) => guard), checks.filter(({ guard }) => !guard)];
    const joined = (guards.length > asked.length ? guards : asked).slice(MAX_CHECKS - checks.length - 1);
    return checks.flatMap((one) =>
      one === joined[0] ? { ...named(one), ...allOf(joined) } : joined.includes(one) ? [] : one,
    );
  };
  const parts = task.parts?.map((part) => ({ ...part, checks: fitted(part.checks) }));
  return { ...task, checks: fitted(task.checks), ...(parts && { parts }) };
}
