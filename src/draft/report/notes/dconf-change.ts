import { isDeepStrictEqual } from 'node:util';
import { applicationsOf, versionOf, type Application, type Snapshot } from '../../../capture/capture.js';
import type { CaptureRecording } from '../../../capture/open-recording.js';
import { readContent } from '../../../capture/read-capture.js';
import { DCONF_DATABASE, dconfKeysUnder, readDconf, type DconfKeys, type DconfResult } from '../../../desktop/dconf.js';

/** Whether the application's own dconf keys differ between the two checkpoints, or why that is unknown. */
export function dconfChange({ capture, checkpoints: { seed, end } }: CaptureRecording): boolean | { error: string } {
  const [was, is] = [versionOf(seed, DCONF_DATABASE), versionOf(end, DCONF_DATABASE)];
  // A bundle's capture holds the keys without their database.
  if (was?.sha256 === is?.sha256) return !!seed.dconf && !!end.dconf && !isDeepStrictEqual(seed.dconf, end.dconf);
  const read = (snapshot: Snapshot): DconfResult => {
    const version = versionOf(snapshot, DCONF_DATABASE);
    return version ? readDconf(readContent(capture, DCONF_DATABASE, version)) : { keys: {} };
  };
  const [before, after] = [read(seed), read(end)];
  if ('error' in before) return { error: before.error.cause };
  if ('error' in after) return { error: after.error.cause };
  return applicationsOf(capture).some((one) => !isDeepStrictEqual(ownKeys(one, before.keys), ownKeys(one, after.keys)));
}

/** The keys in its profile's folders, or in any that bears its name. */
function ownKeys({ name, dconf_paths }: Application, keys: DconfKeys): DconfKeys {
  const named = Object.entries(keys).filter(([key]) => key.toLowerCase().includes(`/${name.toLowerCase()}/`));
  return { ...Object.fromEntries(named), ...dconfKeysUnder(keys, dconf_paths) };
}
