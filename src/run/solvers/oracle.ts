import fs from 'node:fs';
import path from 'node:path';
import { layState } from '../../bundle/lay-state.js';
import { gradeHome, type Bundle } from '../../bundle/open-bundle.js';
import type { Environment } from '../../kernel/index.js';
import type { Solver } from '../solver.js';
import { DCONF_DATABASE, loadDconf } from '../../desktop/dconf.js';

export function oracle(environment: Environment, bundle: Bundle): Solver {
  return {
    async afterwards(home) {
      const untouched = await gradeHome(environment, bundle, home);
      const { dconf = {} } = layState(bundle, 'end', home);
      if (Object.keys(dconf).length > 0 || fs.existsSync(path.join(home, DCONF_DATABASE))) loadDconf(home, dconf);
      return { untouched };
    },
  };
}
