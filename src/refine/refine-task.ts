// Finds the narrowest change to a task that grades every known state as it is labelled.
import type { Check, Task } from '../kernel/index.js';
import { checksIn, every, isSameCheck, those, type Evidence, type Known } from './evidence.js';
import { looserChecks, type Looser } from './looser-checks.js';

export interface TaskChange {
  /** The attempt that called for it. */
  attempt: string;
  removed: Check[];
  added: Check[];
  allows?: string;
}

export interface Refinement {
  task: Task;
  changes: TaskChange[];
  /** The states that are still graded against their label. */
  unmet: Known[];
}

export async function refineTask(original: Task, evidence: Evidence): Promise<Refinement> {
  let task = original;
  const changes: TaskChange[] = [];
  for (const attempt of evidence.right) {
    // A change may mend several checks at once, so each is looked at as the task then stands.
    for (const check of checksIn(task)) {
      if (await evidence.passes(check, attempt, task.guard)) continue;
      const looser = await loosen(task, check, attempt, evidence);
      if (!looser) continue;
      task = replaced(task, check, looser.checks);
      changes.push({ attempt: attempt.name, removed: [check], added: looser.checks, allows: looser.allows });
    }
  }
  for (const attempt of evidence.wrong) {
    const check = (await evidence.accepts(task, attempt)) && (await rejecting(task, attempt, evidence));
    if (!check) continue;
    task = replaced(task, undefined, [check]);
    changes.push({ attempt: attempt.name, removed: [], added: [check] });
  }
  const unmet = [
    ...(await those(evidence.right, async (state) => !(await evidence.accepts(task, state)))),
    ...(await those(evidence.wrong, (state) => evidence.accepts(task, state))),
  ];
  return { task, changes, unmet };
}

/** The narrowest form that the attempt passes. One that lets no wrong state through is worth going further for. */
async function loosen(task: Task, check: Check, attempt: Known, evidence: Evidence): Promise<Looser | undefined> {
  const others = checksIn(task).filter((one) => one !== check);
  const right = [attempt, ...(await those(evidence.right, (state) => evidence.passes(check, state)))];
  const caught = await those(evidence.wrong, async (state) => !(await evidence.accepts(task, state)));
  const undone = await those(evidence.unedited, async (state) => !(await evidence.passes(check, state)));
  const allPass = (checks: Check[], state: Known): Promise<boolean> =>
    every(checks, (one) => evidence.passes(one, state));
  const asked = others.filter(({ guard }) => !guard);
  const allFail = (checks: Check[], states: Known[]): Promise<boolean> =>
    every(states, async (state) => !(await allPass(checks, state)));
  let leaky: Looser | undefined;
  for (const forms of looserChecks(check, { attempt, evidence, others })) {
    // It asks for no edit any more, which is right only where the attempt itself made none.
    let idle: Looser | undefined;
    for await (const looser of forms) {
      const { checks } = looser;
      if (
        !(await every(right, (state) => allPass(checks, state))) ||
        !(await allFail([...checks, ...asked], evidence.unedited))
      )
        continue;
      if (!(await every(checks, (one) => evidence.isSound(one)))) continue;
      if (!(await allFail([...checks, ...others], caught))) leaky ??= looser;
      else if (await allFail(checks, undone)) return looser;
      else idle ??= looser;
    }
    if (idle) return idle;
  }
  if (leaky || check.kind === 'rest_unchanged') return leaky;
  // The check asks for more than the task does, unless the attempt did something else in its place.
  const isSimplyLeftOut =
    check.guard ??
    (await allPass(
      others.filter(({ kind }) => kind === 'rest_unchanged'),
      attempt,
    ));
  return isSimplyLeftOut && (await allFail(asked, evidence.unedited)) ? { checks: [] } : undefined;
}

/**
 * One more check that the attempt fails and every right state passes: from today's draft, or else from a draft of the edit
 * that would put the attempt right. That asks for the demonstration's value, so it rejects other slips in the same place too.
 */
async function rejecting(task: Task, attempt: Known, evidence: Evidence): Promise<Check | undefined> {
  const sources = [
    (): Promise<Check[]> => evidence.drafted(undefined, undefined),
    (): Promise<Check[]> => evidence.drafted(attempt, undefined, {}),
    (): Promise<Check[]> => evidence.drafted(attempt, undefined, { view: 'raw' }),
  ];
  for (const [index, source] of sources.entries()) {
    // The later drafts' guards are about the attempt and not the seed, and a file's mode tells only how it was copied.
    const fresh = (await source()).filter(
      (one) =>
        (index === 0 || (!one.guard && one.kind !== 'file_mode')) &&
        !checksIn(task).some((own) => isSameCheck(own, one)),
    );
    const failing = await those(fresh, async (one) => !(await evidence.passes(one, attempt)) && evidence.isSound(one));
    const fitting = await those(failing, (one) => every(evidence.right, (state) => evidence.passes(one, state)));
    const [found] = fitting.length > 0 ? fitting : await widenedForRight(failing, attempt, evidence);
    if (found) return found;
  }
  return undefined;
}

async function widenedForRight(checks: Check[], wrong: Known, evidence: Evidence): Promise<Check[]> {
  for (const first of checks) {
    let check: Check | undefined = first;
    for (const attempt of evidence.right)
      if (check && !(await evidence.passes(check, attempt))) check = await widenedFor(check, attempt, wrong, evidence);
    const last = check;
    if (last && (await every(evidence.right, (state) => evidence.passes(last, state)))) return [last];
  }
  return [];
}

async function widenedFor(check: Check, attempt: Known, wrong: Known, evidence: Evidence): Promise<Check | undefined> {
  for (const forms of looserChecks(check, { attempt, evidence, others: [] }))
    for await (const {
      checks: [one, ...more],
    } of forms)
      if (
        one &&
        more.length === 0 &&
        (await evidence.passes(one, attempt)) &&
        !(await evidence.passes(one, wrong)) &&
        (await evidence.isSound(one))
      )
        return one;
  return undefined;
}

/** With no `old` check, the new ones come last. Each gets an id that no other has. */
function replaced(task: Task, old: Check | undefined, checks: Check[]): Task {
  const taken = new Set(checksIn(task).flatMap((one) => (one === old ? [] : [one.id])));
  for (const check of checks) {
    const stem = check.id ?? old?.id ?? 'refined';
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add((check.id = id));
  }
  const swap = (some: Check[]): Check[] => some.flatMap((one) => (one === old ? checks : [one]));
  const parts = task.parts?.map((part) => ({ ...part, checks: swap(part.checks) }));
  return { ...task, checks: old ? swap(task.checks) : [...task.checks, ...checks], ...(parts && { parts }) };
}
