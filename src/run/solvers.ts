// Who acts in a run: the user's agent, a person, or the demonstration itself.
import path from 'node:path';
import { layState } from '../bundle/lay-state.js';
import { gradeHome, taskOf, type Bundle } from '../bundle/open-bundle.js';
import type { Desktop } from '../desktop/desktop.js';
import { pathUnder } from '../desktop/home-scan.js';
import type { LiveOptions } from '../desktop/live-options.js';
import { waitFor } from '../desktop/waiting.js';
import type { Grade } from '../grade/grade-attempt.js';
import { promptFor } from '../grade/reply.js';
import type { Environment } from '../kernel/index.js';

/** What a solver adds to its run's record. */
export interface SolverFacts {
  /** `exit_status` is null when a signal or the time limit ended it. */
  agent?: { exit_status: number | null; timed_out: boolean };
  /** For the oracle: the grade of the seed once the application had opened it. It must not pass. */
  untouched?: Grade;
}

export interface Solver {
  /** Acts while the application runs. */
  act?(desktop: Desktop, options: LiveOptions): Promise<SolverFacts>;
  /** Acts on the home once the application has stopped. */
  afterwards?(home: string): Promise<SolverFacts>;
}

export function agent(bundle: Bundle, command: string, timeoutSeconds: number): Solver {
  const folder = path.resolve(bundle.folder);
  const leadsToBundle = (value = ''): boolean => `${value}/`.includes(`${folder}/`);
  return {
    async act(desktop, { onOutput, signal }) {
      const variables = Object.entries(desktop.variables).filter(([, value]) => !leadsToBundle(value));
      const family = desktop.start(['/bin/sh', '-c', command], {
        cwd: pathUnder(folder, process.cwd()) === undefined ? process.cwd() : desktop.home,
        env: { ...Object.fromEntries(variables), REA_PROMPT: promptFor(taskOf(bundle)) },
        onOutput,
      });
      const ending = await waitFor(() => family.ending, timeoutSeconds * 1000, signal);
      // One that ended in time may have left the application's last save under way, in a process of its own.
      if (!ending) await family.stop();
      return { agent: { exit_status: ending?.status ?? null, timed_out: !ending } };
    },
  };
}

export function person(environment: Environment, bundle: Bundle, input: AsyncIterable<string> | undefined): Solver {
  const lines = input?.[Symbol.asyncIterator]();
  return {
    async act(_, { signal }) {
      environment.progress(`Your task: ${promptFor(taskOf(bundle))}`);
      environment.progress('Do it in the application, save, and press Enter here to be graded.');
      let pressed = false;
      void Promise.resolve(lines?.next()).then(() => (pressed = true));
      await waitFor(() => pressed, Infinity, signal);
      return {};
    },
  };
}

export function oracle(environment: Environment, bundle: Bundle): Solver {
  return {
    async afterwards(home) {
      const untouched = await gradeHome(environment, bundle, home);
      layState(bundle, 'end', home);
      return { untouched };
    },
  };
}
