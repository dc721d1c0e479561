// A bundle speaks of the home as /home/user, while each run has a home of its own.
import fs from 'node:fs';
import path from 'node:path';
import { layState } from '../bundle/lay-state.js';
import type { Bundle } from '../bundle/open-bundle.js';
import { HostTraces, STAND_IN } from '../capture/host-traces.js';
import { isOwned } from '../capture/owned-paths.js';
import { relocated, relocateFile, rewriteFile } from '../capture/relocated-settings.js';
import { roleOf } from '../capture/roles.js';
import { loadDconf } from '../desktop/dconf.js';
import { scanHome } from '../desktop/home-scan.js';

/** Lays the seed, and points the application's settings at this home, so that it writes to no other. */
export function seedHome(bundle: Bundle, home: string): void {
  const { files, dconf = {} } = layState(bundle, 'seed', home);
  for (const file of Object.keys(files).filter((one) => roleOf(bundle.recording.capture, one) === 'application_state'))
    relocateFile(path.join(home, file), home);
  const keys = Object.entries(dconf).map(([key, value]) => [key, relocated(value, home)] as const);
  if (keys.length > 0) loadDconf(home, Object.fromEntries(keys));
}

/** Spells the home as the demonstration does, wherever a saved file names it. */
export function restoreStandIn({ manifest }: Bundle, home: string): void {
  if (!fs.lstatSync(home, { throwIfNoEntry: false })?.isDirectory()) {
    // Whoever removed the home left no files, and is graded on that.
    fs.rmSync(home, { force: true });
    fs.mkdirSync(home, { recursive: true });
  }
  const traces = new HostTraces({ ...STAND_IN, home });
  for (const file of [...scanHome(home).files.keys()].filter((one) => isOwned(manifest.owned_paths, one))) {
    try {
      if (fs.statSync(path.join(home, file)).size <= manifest.limits.file_bytes)
        rewriteFile(path.join(home, file), (bytes) => traces.scrub(bytes));
    } catch {
      // A check that needs an unreadable file says so itself.
    }
  }
}
