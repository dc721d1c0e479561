// Changing a bundle in place.
import fs from 'node:fs';
import path from 'node:path';
import type { CaptureRecording } from '../capture/open-recording.js';
import type { AppProfile } from '../kernel/index.js';
import { differingFiles, writeFiles, type FileMap } from '../storage/file-map.js';
import { withStaging } from '../storage/whole-folder.js';
import type { Bundle } from './open-bundle.js';

/** The bundle's recording under today's profiles, or else its own copies, of which `limitations` is then told. */
export function withKeptProfiles({ folder, manifest, recording }: Bundle, limitations: string[]): CaptureRecording {
  const newest = (known: AppProfile | undefined, kept?: AppProfile | null): AppProfile | undefined => {
    if (manifest.no_profiles) return undefined;
    if (kept && !known)
      limitations.push(
        `${folder} keeps its own copy of the profile "${kept.name}". Give --profile to use a newer one.`,
      );
    return known ?? kept ?? undefined;
  };
  const profile = newest(recording.profile, manifest.profile);
  const others = recording.others?.map((one, at) => ({
    ...one,
    profile: newest(one.profile, manifest.other_profiles?.[at]),
  }));
  return { ...recording, profile, others };
}

/** Returns the files that were, or with `check` would be, written or removed. */
export async function rewriteBundle({ folder, manifest }: Bundle, files: FileMap, check = false): Promise<string[]> {
  const written = differingFiles(folder, files);
  const removed = manifest.generated.filter((file) => !files.has(file) && fs.existsSync(path.join(folder, file)));
  if (!check && written.size + removed.length > 0) await update(folder, written, removed);
  return [...written.keys(), ...removed].sort();
}

/**
 * Touches only what the export wrote, since the folder may hold a team's notes or be a repository's root.
 * Each file is replaced whole and the manifest last, so that a second run completes an interrupted one.
 */
function update(folder: string, written: FileMap, removed: string[]): Promise<void> {
  return withStaging(folder, (staging) => {
    writeFiles(staging, written);
    for (const file of removed) removeWithEmptyFolders(folder, file);
    for (const file of written.keys()) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      fs.renameSync(path.join(staging, file), path.join(folder, file));
    }
  });
}

function removeWithEmptyFolders(folder: string, file: string): void {
  fs.rmSync(path.join(folder, file));
  for (let parent = path.dirname(file); parent !== '.'; parent = path.dirname(parent)) {
    if (fs.readdirSync(path.join(folder, parent)).length > 0) return;
    fs.rmdirSync(path.join(folder, parent));
  }
}
