// A bundle speaks of the home as /home/user, while each run has a home of its own.
import fs from 'node:fs';
import path from 'node:path';
import { layState } from '../bundle/lay-state.js';
import type { Bundle } from '../bundle/open-bundle.js';
import { HostTraces, STAND_IN } from '../capture/host-traces.js';
import { isOwned } from '../capture/owned-paths.js';
import { roleOf } from '../capture/roles.js';
import { loadDconf } from '../desktop/dconf.js';
import { scanHome } from '../desktop/home-scan.js';

export function relocated(text: string, home: string): string {
  return text.replace(new RegExp(`${STAND_IN.home}(?![\\w-])`, 'g'), () => home);
}

/** Lays the seed, and points the application's settings at this home, so that it writes to no other. */
export function seedHome(bundle: Bundle, home: string): void {
  const { files, dconf = {} } = layState(bundle, 'seed', home);
  const relocate = (text: string): string => relocated(text, home);
  for (const file of Object.keys(files).filter((one) => roleOf(bundle.recording.capture, one) === 'application_state'))
    rewrite(path.join(home, file), (bytes) =>
      bytes.includes(0) ? bytes : Buffer.from(relocate(bytes.toString('latin1')), 'latin1'),
    );
  const keys = Object.entries(dconf).map(([key, value]) => [key, relocate(value)] as const);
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
        rewrite(path.join(home, file), (bytes) => traces.scrub(bytes));
    } catch {
      // A check that needs an unreadable file says so itself.
    }
  }
}

function rewrite(file: string, change: (bytes: Buffer) => Buffer): void {
  const bytes = fs.readFileSync(file);
  const changed = change(bytes);
  if (changed.equals(bytes)) return;
  const fresh = `${file}.rea-${process.pid}`;
  fs.writeFileSync(fresh, changed, { mode: fs.statSync(file).mode, flag: 'wx' });
  fs.renameSync(fresh, file);
}
