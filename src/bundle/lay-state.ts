import fs from 'node:fs';
import path from 'node:path';
import { applicationsOf, versionOf, type Snapshot } from '../capture/capture.js';
import { readContent } from '../capture/read-capture.js';
import { demonstratedReply, REPLY_FILE } from '../grade/reply.js';
import type { Bundle } from './open-bundle.js';

/**
 * Makes the owned paths of `home` what they are at the bundle's seed or end, with file modes and empty folders, and adds
 * the first-run files that it lacks. The end of a `clarify` or `stop` task is its seed with a reply.
 * Returns the state, whose `dconf` keys are the caller's to load.
 */
export function layState({ manifest, recording, task }: Bundle, state: 'seed' | 'end', home: string): Snapshot {
  const reply = state === 'end' && task && demonstratedReply(task);
  const snapshot = recording.checkpoints[reply ? 'seed' : state];
  const write = (file: string, bytes: Buffer | string, mode?: number): void => {
    fs.mkdirSync(path.dirname(path.join(home, file)), { recursive: true });
    fs.writeFileSync(path.join(home, file), bytes);
    // A mode given on writing would lose what the umask masks.
    if (mode !== undefined) fs.chmodSync(path.join(home, file), mode);
  };
  for (const owned of manifest.owned_paths) fs.rmSync(path.join(home, owned), { recursive: true, force: true });
  for (const folder of snapshot.empty_folders) fs.mkdirSync(path.join(home, folder), { recursive: true });
  for (const [file, version] of Object.entries(snapshot.files))
    write(file, readContent(recording.capture, file, version), version.mode & 0o777);
  for (const [file, text] of applicationsOf(manifest).flatMap(({ launch }) => Object.entries(launch.first_run_files)))
    if (!versionOf(snapshot, file) && !fs.existsSync(path.join(home, file))) write(file, text);
  if (reply) write(REPLY_FILE, reply);
  return snapshot;
}
