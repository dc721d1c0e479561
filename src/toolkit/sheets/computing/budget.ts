import vm from 'node:vm';

/** A step is about the cost of reading one cell. Ten million take some ten seconds. */
export const MOST_STEPS = 10_000_000;
/** For what steps can't foresee, such as a regular expression that backtracks. */
const MOST_SECONDS = 60;

/** The engine can't compute a formula, or may not. The message says which and why. */
export class Uncomputable extends Error {}

export class OverBudget extends Uncomputable {}

/** Bounds what the formulas of one check can cost. Steps are paid before the work is done. */
export class Steps {
  spent = 0;

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > MOST_STEPS)
      throw new OverBudget(`the formulas take more than ${MOST_STEPS.toLocaleString('en')} steps to compute`);
  }
}

/** Only a script can be stopped. A context takes longer to make than a small sheet to check, so there is one. */
let timed: vm.Context | undefined;

/** The work's result, or why its formulas could not be computed. */
export function withinBudget<Result>(work: (steps: Steps) => Result): Result | Uncomputable {
  try {
    timed ??= vm.createContext();
    timed.work = (): Result => work(new Steps());
    return vm.runInContext('work()', timed, { timeout: MOST_SECONDS * 1000 }) as Result;
  } catch (error) {
    if (error instanceof Uncomputable) return error;
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return new OverBudget(`the formulas take more than ${MOST_SECONDS} seconds to compute`);
  } finally {
    delete timed?.work;
  }
}
