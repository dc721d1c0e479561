import { snapshotsOf } from '../capture/capture.js';
import type { HostTraces } from '../capture/host-traces.js';
import type { CaptureRecording } from '../capture/open-recording.js';
import type { HomeDocuments } from '../grade/documents/home-documents.js';

/** The owned files that still name the capture host after scrubbing, in their path, their bytes or what they pack. */
export async function hostLeftovers(recording: CaptureRecording): Promise<string[]> {
  if (!recording.capture.host) return [];
  const leftovers = new Set<string>();
  const seen = new Set<string>();
  for (const snapshot of snapshotsOf(recording.capture)) {
    const state = recording.documentsAt(snapshot);
    for (const file of state.home.list('')) {
      const version = `${snapshot.files[file]?.sha256}/${file}`;
      if (!seen.has(version) && !leftovers.has(file) && (await namesHost(state, file, recording.traces)))
        leftovers.add(file);
      seen.add(version);
    }
  }
  return [...leftovers].sort();
}

async function namesHost(state: HomeDocuments, file: string, traces: HostTraces): Promise<boolean> {
  const bytes = state.home.bytes(file);
  if (traces.namedIn(file)) return true;
  if (!Buffer.isBuffer(bytes)) return false;
  if (traces.heldBy(bytes)) return true;
  if (!bytes.includes(0)) return false;
  const result = (await state.read(file))?.result;
  return result?.shape !== undefined && someString(result.view, (text) => traces.namedIn(text) !== undefined);
}

function someString(value: unknown, test: (text: string) => boolean): boolean {
  if (typeof value === 'string') return test(value);
  if (typeof value !== 'object' || value === null) return false;
  return (Array.isArray(value) ? value : Object.values(value)).some((member) => someString(member, test));
}
