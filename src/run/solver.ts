// Who acts in a run: an agent, a person, the recorded input, or the demonstration itself.
import type { Desktop } from '../desktop/desktop.js';
import type { LiveOptions } from '../desktop/live-options.js';
import type { Size } from '../desktop/x11/picture.js';
import type { Grade } from '../grade/grade-attempt.js';
import type { Trajectory } from './trajectory.js';

/** What a solver adds to its run's record. */
export interface SolverFacts {
  /** `exit_status` is null when a signal or the time limit ended it. An attached agent that finishes has 0. */
  agent?: { exit_status: number | null; timed_out: boolean };
  /** For the oracle: the grade of the seed once the application had opened it. It must not pass. */
  untouched?: Grade;
  /** Why the recorded input could not be played to its end. */
  replay_error?: string;
}

/** What a solver acts on. */
export interface Stage extends LiveOptions {
  desktop: Desktop;
  controls: Trajectory;
  /** The run's folder under `--keep`. */
  kept: string | undefined;
}

export interface Solver {
  /** The size of a virtual display, where it matters. */
  screen?: Size;
  /** Acts while the application runs. */
  act?(stage: Stage): Promise<SolverFacts>;
  /** Acts on the home once the application has stopped. */
  afterwards?(home: string): Promise<SolverFacts>;
}
