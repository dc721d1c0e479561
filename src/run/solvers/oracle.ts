import { layState } from '../../bundle/lay-state.js';
import { gradeHome, type Bundle } from '../../bundle/open-bundle.js';
import type { Environment } from '../../kernel/index.js';
import type { Solver } from '../solver.js';

export function oracle(environment: Environment, bundle: Bundle): Solver {
  return {
    async afterwards(home) {
      const untouched = await gradeHome(environment, bundle, home);
      layState(bundle, 'end', home);
      return { untouched };
    },
  };
}
