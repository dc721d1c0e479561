// Finds the narrowest change to a task that grades every known state as it is labelled.
import type { Check, Task } from '../kernel/index.js';
import { replaced, withinCap } from './check-groups.js';
import { checksIn, every, those, type Evidence, type Known } from './evidence.js';
import { looserChecks, type Looser } from './looser-checks.js';
import { withOtherWay, withoutLostWays } from './other-way.js';
import { rejecting } from './stricter-checks.js';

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

type Changed = Omit<Refinement, 'unmet'>;

export async function refineTask(original: Task, evidence: Evidence): Promise<Refinement> {
  const pruned = withoutLostWays(original, evidence);
  let { task } = pruned;
  const changes = pruned.changed.map(([old, check]): TaskChange => ({
    attempt: 'the new labels',
    removed: [old],
    added: [check],
  }));
  for (const attempt of evidence.right) {
    const changed = await accepting(task, attempt, evidence);
    task = changed.task;
    changes.push(...changed.changes);
  }
  for (const attempt of evidence.wrong) {
    const check = (await evidence.accepts(task, attempt)) && (await rejecting(task, attempt, evidence));
    if (!check) continue;
    task = replaced(task, [], [check]);
    changes.push({ attempt: attempt.name, removed: [], added: [check] });
  }
  const unmet = [
    ...(await those(evidence.right, async (state) => !(await evidence.accepts(task, state)))),
    ...(await those(evidence.wrong, (state) => evidence.accepts(task, state))),
  ];
  return { task: withinCap(task), changes, unmet };
}

/** Each check that the attempt fails is loosened. If one can't be, the attempt did the task in another way. */
async function accepting(start: Task, attempt: Known, evidence: Evidence): Promise<Changed> {
  const changed: Changed = { task: start, changes: [] };
  const failing = (): Promise<Check[]> =>
    those(checksIn(changed.task), async (check) => !(await evidence.passes(check, attempt, start.guard)));
  const make = (removed: Check[], { checks: added, allows }: Looser): void => {
    changed.task = replaced(changed.task, removed, added);
    changed.changes.push({ attempt: attempt.name, removed, added, allows });
  };
  const loosenEach = async (areGuards: boolean): Promise<void> => {
    for (const check of (await failing()).filter(({ guard }) => !!guard === areGuards)) {
      const looser = await loosen(changed.task, check, attempt, evidence);
      if (looser) make([check], looser);
    }
  };
  const acceptOtherWay = async (): Promise<void> => {
    const left = await failing();
    // Each part earns its own credit, so a way stays within one list.
    for (const { checks } of [...(changed.task.parts ?? []), changed.task]) {
      const some = checks.filter((one) => left.includes(one));
      const others = checksIn(changed.task).filter((one) => !some.includes(one));
      const way = some.length > 0 && (await withOtherWay(some, others, attempt, evidence));
      if (way && (await stillAsksForEdit([...way, ...others], evidence))) make(some, { checks: way });
    }
  };
  await loosenEach(false);
  // What the guards would have to allow for another way must not be allowed for the demonstration's.
  if ((await failing()).some(({ guard }) => !guard) && !start.parts) await acceptOtherWay();
  await loosenEach(true);
  await acceptOtherWay();
  return changed;
}

function stillAsksForEdit(checks: Check[], evidence: Evidence): Promise<boolean> {
  const asked = checks.filter(({ guard }) => !guard);
  return every(evidence.unedited, async (state) => !(await every(asked, (one) => evidence.passes(one, state))));
}

/** The narrowest form that the attempt passes. One that lets no wrong state through is worth going further for. */
async function loosen(task: Task, check: Check, attempt: Known, evidence: Evidence): Promise<Looser | undefined> {
  const others = checksIn(task).filter((one) => one !== check);
  const right = [attempt, ...(await those(evidence.right, (state) => evidence.passes(check, state)))];
  const caught = await those(evidence.wrong, async (state) => !(await evidence.accepts(task, state)));
  const undone = await those(evidence.unedited, async (state) => !(await evidence.passes(check, state)));
  const allPass = (checks: Check[], state: Known): Promise<boolean> =>
    every(checks, (one) => evidence.passes(one, state));
  const allFail = (checks: Check[], states: Known[]): Promise<boolean> =>
    every(states, async (state) => !(await allPass(checks, state)));
  let leaky: Looser | undefined;
  for (const forms of looserChecks(check, { attempt, evidence, others })) {
    // It asks for no edit any more, which is right only where the attempt itself made none.
    let idle: Looser | undefined;
    for await (const looser of forms) {
      const { checks } = looser;
      if (!(await every(right, (state) => allPass(checks, state)))) continue;
      if (!(await stillAsksForEdit([...checks, ...others], evidence))) continue;
      if (!(await every(checks, (one) => evidence.isSound(one)))) continue;
      if (!(await allFail([...checks, ...others], caught))) leaky ??= looser;
      else if (await allFail(checks, undone)) return looser;
      else idle ??= looser;
    }
    if (idle) return idle;
  }
  return leaky;
}
