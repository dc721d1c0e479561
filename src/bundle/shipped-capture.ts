import { changedPaths, type Application, type Capture, type FileVersion, type Snapshot } from '../capture/capture.js';
import type { HostTraces } from '../capture/host-traces.js';
import type { CaptureRecording } from '../capture/open-recording.js';
import { isOwned } from '../capture/owned-paths.js';
import { readContent } from '../capture/read-capture.js';
import { ownedPart } from '../capture/snapshot-home.js';
import { sha256 } from '../toolkit/hashes.js';
import { withTexts } from '../desktop/input/recorded.js';
import { REPLY_FILE } from '../grade/reply.js';

const OWNER_MAY_WRITE = 0o200;

export interface ShippedCapture {
  capture: Capture;
  /** By hash. */
  content: Map<string, Buffer>;
  /** The files in which the host was replaced. */
  scrubbed: string[];
}

/** The capture that a bundle carries: the owned files alone, with the host scrubbed out. */
export function shippedCapture({ capture, ownedPaths, traces, checkpoints }: CaptureRecording): ShippedCapture {
  const content = new Map<string, Buffer>();
  const shippedBytes = new Map<string, Omit<FileVersion, 'mode'>>();
  const scrubbed = new Set<string>();
  // The edit saved these, so a read-only mode can only come from how the homes were kept.
  const edited = new Set(changedPaths(checkpoints.seed, checkpoints.end));

  function shipFile(file: string, version: FileVersion): FileVersion {
    let shipped = shippedBytes.get(version.sha256);
    if (!shipped) {
      const bytes = traces.scrub(readContent(capture, file, version));
      shipped = { sha256: sha256(bytes), size: bytes.length };
      shippedBytes.set(version.sha256, shipped);
      content.set(shipped.sha256, bytes);
    }
    if (shipped.sha256 !== version.sha256) scrubbed.add(file);
    return { ...shipped, mode: version.mode | (edited.has(file) ? OWNER_MAY_WRITE : 0) };
  }

  function ship(snapshot: Snapshot, owned = ownedPaths): Snapshot {
    const { files, empty_folders, dconf } = ownedPart(snapshot, owned);
    return {
      files: Object.fromEntries(Object.entries(files).map(([file, version]) => [file, shipFile(file, version)])),
      empty_folders,
      ...(dconf && { dconf: scrubValues(dconf, traces) }),
    };
  }

  const shipped: Capture = {
    format_version: capture.format_version,
    application: scrubApplication(capture.application, traces),
    ...(capture.other_applications && {
      other_applications: capture.other_applications.map((other) => scrubApplication(other, traces)),
    }),
    ...(capture.screen && { screen: capture.screen }),
    host: null,
    documents: capture.documents,
    held_open: capture.held_open.filter((file) => isOwned(ownedPaths, file)),
    checkpoints: capture.checkpoints.map((checkpoint) => ({
      name: checkpoint.name,
      ...ship(checkpoint),
      ...(checkpoint.input && {
        input: checkpoint.input.map((step) => withTexts(step, (text) => traces.scrubText(text))),
      }),
    })),
    also: capture.also.map((save) => ship(save)),
    resaved: capture.resaved.map((save) => ship(save)),
    ...(capture.labelled && {
      labelled: capture.labelled.map((one) => ({
        name: one.name,
        right: one.right,
        ...ship(one, [...ownedPaths, REPLY_FILE]),
      })),
    }),
  };
  return { capture: shipped, content, scrubbed: [...scrubbed].sort() };
}

function scrubApplication<Recorded extends Application>(application: Recorded, traces: HostTraces): Recorded {
  const { launch, window } = application;
  return {
    ...application,
    launch: {
      ...launch,
      executable: traces.scrubText(launch.executable),
      arguments: launch.arguments.map((word) => (word.startsWith('~/') ? word : traces.scrubText(word))),
      environment: scrubValues(launch.environment, traces),
    },
    window: { ...window, title: window.title && traces.scrubText(window.title) },
  };
}

function scrubValues(values: Record<string, string>, traces: HostTraces): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, traces.scrubText(value)]));
}
