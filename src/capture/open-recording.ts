import type { Recording } from './recording.js';
import { HomeDocuments } from '../grade/documents/home-documents.js';
import type { ReadSettings } from '../grade/documents/read-bytes.js';
import { profileOf } from './application-of.js';
import {
  applicationsOf,
  type Application,
  type LabelledAttempt,
  type Snapshot,
  type StoredCapture,
} from './capture.js';
import { chooseCheckpoints, type CheckpointOptions, type ChosenCheckpoints } from './choose-checkpoints.js';
import { HostTraces } from './host-traces.js';
import { outermost, ownedPaths } from './owned-paths.js';
import { readCapture } from './read-capture.js';
import { roleOf } from './roles.js';
import { ownedPart, snapshotHome } from './snapshot-home.js';
import type { AppProfile } from '../kernel/index.js';

export interface RecordingOptions extends CheckpointOptions {
  /** Turns off every profile's rules. */
  noProfiles?: boolean;
}

export interface CaptureRecording extends Recording {
  /** As it was recorded: unscrubbed, and with the files that are not owned. */
  capture: StoredCapture;
  checkpoints: ChosenCheckpoints;
  traces: HostTraces;
  /** The attempts that `rea refine` kept. */
  labelled?: { attempt: LabelledAttempt; documents: HomeDocuments }[];
  /** Any state of the capture, as a bundle ships it. */
  documentsAt(snapshot: Snapshot): HomeDocuments;
}

/** A capture's states as a bundle ships them: the owned files alone, scrubbed of the host. Files are read on demand. */
export function openRecording(
  settings: ReadSettings,
  source: string | StoredCapture,
  options: RecordingOptions = {},
): CaptureRecording {
  const capture = typeof source === 'string' ? readCapture(source) : source;
  const checkpoints = chooseCheckpoints(capture, options);
  const traces = new HostTraces(capture.host);
  const owned = withCompanions(settings, capture, ownedPaths(capture));
  const opened = new Map<Snapshot, HomeDocuments>();
  function documentsAt(snapshot: Snapshot): HomeDocuments {
    const documents =
      opened.get(snapshot) ??
      new HomeDocuments(settings, snapshotHome(capture, ownedPart(snapshot, owned), settings.limits, traces));
    opened.set(snapshot, documents);
    return documents;
  }

  const seed = documentsAt(checkpoints.seed);
  const demonstration = documentsAt(checkpoints.end);
  // Further saves are of the whole recording, so they say nothing of a part of it.
  const fromFirst = checkpoints.seed === capture.checkpoints[0];
  const also = fromFirst && checkpoints.end === capture.checkpoints.at(-1) ? capture.also.map(documentsAt) : [];
  const resaved = fromFirst ? capture.resaved.map(documentsAt) : [];
  const files = new Set([seed, demonstration, ...also, ...resaved].flatMap((state) => state.list('')));
  const profileFor = (application: Application): AppProfile | undefined =>
    options.noProfiles ? undefined : profileOf(settings.registry, application);
  return {
    seed,
    demonstration,
    also,
    resaved,
    ownedPaths: owned,
    dconfFolders: applicationsOf(capture).flatMap(({ dconf_paths }) => dconf_paths),
    documents: [...files].filter((path) => roleOf(capture, path) === 'document').sort(),
    profile: profileFor(capture.application),
    others: capture.other_applications?.map((other) => ({
      profile: profileFor(other),
      paths: [...other.documents, ...other.state_paths],
    })),
    labelled: capture.labelled?.map((attempt) => ({
      attempt,
      documents: new HomeDocuments(settings, snapshotHome(capture, attempt, settings.limits)),
    })),
    capture,
    checkpoints,
    traces,
    documentsAt,
  };
}

/** A database that is owned by itself needs its log owned too, even if no recorded state has one. */
function withCompanions({ registry, limits }: ReadSettings, capture: StoredCapture, owned: string[]): string[] {
  const homes = capture.checkpoints.map((checkpoint) => snapshotHome(capture, checkpoint, limits));
  const readers = registry.all('formatReader').filter(({ companions }) => companions);
  const companionsOf = (path: string): string[] => {
    const bytes = homes.findLast((home) => home.list(path).includes(path))?.bytes(path);
    const reader = Buffer.isBuffer(bytes) ? readers.find((one) => one.accepts(path, bytes)) : undefined;
    return (reader?.companions ?? []).map((suffix) => path + suffix);
  };
  return outermost([...owned, ...owned.flatMap(companionsOf)]);
}
